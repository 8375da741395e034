import type { Section } from "../../../shared/manuscript";
import type { Run } from "../../../shared/prose";
import { textOfRuns } from "../../../shared/runs";
import { type Edition, type Line, linesOf } from "../edition";
import { escapeMarkup } from "../markup";
import { withoutMarks } from "../runs";
import { GENERATOR } from "../style-names";

/** What a web page and an e-book share. */
export const BOOK_CSS = `h1, h2, h3, .part, .byline, .pause, .scene-break { text-align: center; text-indent: 0; }
h1 { margin: 2em 0 0.5em; font-size: 2em; font-weight: normal; }
h2, h3 { margin: 3em 0 1.5em; font-size: 1.3em; font-weight: normal; }
p { margin: 0; }
p + p { text-indent: 1.5em; }
p.part { margin: 4em 0 2em; font-size: 1.6em; }
p.pause, p.scene-break { margin: 1em 0; }
p.byline { margin-bottom: 3em; }
.pause + p, .scene-break + p, .part + p { text-indent: 0; }
p.lines, aside p { margin: 0.75em 0; text-indent: 0; }
blockquote { margin: 1em 2em; }
mark { background: none; color: inherit; border-bottom: 2px dotted #2a6496; }
`;

function inline(runs: Run[]): string {
  const tagged = withoutMarks(runs, "comments").map(({ text, italic, bold, generated }) => {
    let html = escapeMarkup(text).replaceAll("\n", "<br/>");
    if (italic) html = `<em>${html}</em>`;
    if (bold) html = `<strong>${html}</strong>`;
    return generated ? `<mark>${html}</mark>` : html;
  });
  return tagged.join("");
}

/** Markup that is both HTML and XHTML, given `sceneBreak` that is. */
export function sectionHtml(section: Section, index: number, separator: string, sceneBreak: string): string {
  const lineHtml = ({ kind, runs }: Line) => {
    if (kind === "separator") return sceneBreak;
    if (kind === "break") return `<p class="pause">${escapeMarkup(separator)}</p>`;
    const paragraph = `<p${textOfRuns(runs).includes("\n") ? ' class="lines"' : ""}>${inline(runs)}</p>`;
    return kind === "quote" ? `<blockquote>${paragraph}</blockquote>` : paragraph;
  };
  const title = escapeMarkup(section.title);
  const text = linesOf(section, index).map(lineHtml).join("\n").replaceAll("</blockquote>\n<blockquote>", "\n");
  if (section.kind === "note") return `<aside class="backmatter">\n<h3>${title}</h3>\n${text}\n</aside>`;
  const heading =
    section.kind === "part" ? `<p class="part" role="heading" aria-level="1">${title}</p>` : `<h2>${title}</h2>`;
  return `<section>\n${title && `${heading}\n`}${text}\n</section>`;
}

export function titleHtml({ title, author }: Edition["manuscript"]): string {
  return `<h1>${escapeMarkup(title)}</h1>${author && `\n<p class="byline">by ${escapeMarkup(author)}</p>`}`;
}

export function writeHtml({ manuscript, look: { separator }, language }: Edition): string {
  const content = [...separator].map((character) => `\\${character.codePointAt(0)!.toString(16)} `).join("");
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="${GENERATOR}">
<meta name="author" content="${escapeMarkup(manuscript.author)}">
<title>${escapeMarkup(manuscript.title)}</title>
<style>
:root { color-scheme: light dark; }
body { max-width: 36em; margin: 0 auto; padding: 1em 1.5em 4em; font: 1.15rem/1.6 Literata, Georgia, serif; }
${BOOK_CSS}hr { margin: 1em 0; border: 0; color: inherit; text-align: center; }
hr::after { content: "${content}"; }
</style>
</head>
<body>
${titleHtml(manuscript)}
${manuscript.sections.map((section, index) => sectionHtml(section, index, separator, "<hr>")).join("\n")}
</body>
</html>
`;
}
