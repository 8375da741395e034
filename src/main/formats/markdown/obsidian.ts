/** The markup that Obsidian adds to Markdown, and CriticMarkup's tracked changes. */
import type MarkdownIt from "markdown-it";
import { escapeMarkup } from "../markup";

/** An element that the HTML reader takes as a comment or a footnote at its place, or as a picture. */
const aside = (kind: "comment" | "footnote", text: string) =>
  `<span data-${kind}="${escapeMarkup(text.trim()).replace(/[^\p{L}\p{N} &;]/gu, (sign) => `&#${sign.codePointAt(0)};`)}"></span>`;

/** Takes out what may span paragraphs, or stands at the edge of a line, before the text is parsed. */
export function withoutBlockMarks(text: string): string {
  return text
    .replace(/(?<!\\)%%(?!%)([^]*?)(?<!\\)%%/g, (whole, remark: string) =>
      /[\p{L}\p{N}]/u.test(remark) ? aside("comment", remark) : whole,
    )
    .replace(/(?<!\\)\{>>([^]{0,20000}?)<<\}/g, (_, remark: string) => aside("comment", remark))
    .replace(/(?<=^| )\^[a-z\d][a-z\d-]*$/gim, "")
    .replace(/^(> ?)\[![\w-]+\][+-]? *(.*)$/gm, "$1$2\n$1");
}

/** A link with no words of its own shows the name of its note, or of the heading that it leads to. */
function linkWords(link: string): string {
  const [target = "", words] = link.split(/\\?\|/);
  const [note = "", heading = ""] = target.split("#");
  return words ?? (note.replace(/.*\//, "").replace(/\.md$/, "") || heading);
}

/** Each pattern is tried at the parser's place, and gives HTML. `inline` renders the Markdown within it. */
const INLINE: [RegExp, (inline: (text: string) => string, ...found: string[]) => string][] = [
  [/!\[\[([^[\]\n]{1,300})\]\]/y, (_, name) => `<span data-embedded="${escapeMarkup(name)}"></span>`],
  [/\[\[([^[\]\n]{1,300})\]\]/y, (inline, link) => inline(linkWords(link))],
  [/\^\[((?:[^[\]]|\[[^[\]]*\]){1,2000})\]/y, (_, note) => aside("footnote", note)],
  [/==(?![\s=])([^=]{1,5000})(?<!\s)==/y, (inline, words) => inline(words)],
  [/\{(?:\+\+|==)([^{}]{1,5000})(?:\+\+|==)\}/y, (inline, words) => inline(words)],
  [/\{--([^{}]{1,5000})--\}/y, (inline, words) => `<del>${inline(words)}</del>`],
  [/\{~~([^{}~]{0,5000})~>([^{}~]{0,5000})~~\}/y, (inline, old, next) => `<del>${inline(old)}</del>${inline(next)}`],
];

export function editorsMarks(markdown: MarkdownIt): void {
  const inline = (text: string) => markdown.renderInline(text);
  markdown.inline.ruler.before("escape", "editors-marks", (state, isProbing) => {
    if (!"![^={".includes(state.src[state.pos]!)) return false;
    for (const [pattern, render] of INLINE) {
      pattern.lastIndex = state.pos;
      const [whole, ...found] = pattern.exec(state.src) ?? [];
      if (!whole || state.pos + whole.length > state.posMax) continue;
      if (!isProbing) state.push("html_inline", "", 0).content = render(inline, ...found);
      state.pos += whole.length;
      return true;
    }
    return false;
  });
}
