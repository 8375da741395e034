/** Keeps a writer's text from being taken for Markdown in an exported file. */

export const escapeText = (text: string) => text.replace(/[\\*_`<[\]~|{]|&(?=#?\w+;)/g, "\\$&");

/** What would make a line a heading, a list or a quotation. */
export const escapeStart = (line: string) => line.replace(/^[#>+=:-]/, "\\$&").replace(/^(\d+)([.)])/, "$1\\$2");
