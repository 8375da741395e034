/** Markdown as novelists type it, which differs from CommonMark wherever that would lose or merge their words. */
import MarkdownIt, { type PluginSimple } from "markdown-it";
import footnotes from "markdown-it-footnote";
import { escapeMarkup } from "../markup";
import { DEEPEST } from "../source/limits";
import { endsSentence, isBreakMark, isSentence, isVerse } from "../split";
import { editorsMarks, withoutBlockMarks } from "./obsidian";

const TAGS =
  "a|abbr|b|big|blockquote|br|center|cite|code|del|div|em|figcaption|figure|font|h[1-6]|hr|i|img|ins|li|mark|ol|p|" +
  "pre|q|s|strike|section|aside|small|span|strong|style|sub|sup|table|tbody|td|th|thead|tr|u|ul";

/** A "<" that opens no HTML that a writer would use is part of the story, as in "<do not wind>". */
const STRAY_ANGLE = new RegExp(
  `(?<!\\\\)<(?=[a-z/?!])(?!/?(?:${TAGS})(?:\\s+[\\w:-]+=(?:"[^"<]*"|'[^'<]*'|[^\\s<>"']+))*\\s*/?>|!--[^]{0,20000}?-->|\\w+://)`,
  "gi",
);

/** Markdown would make a heading of a whole paragraph that has a rule right under it. */
function partedFromProse(rule: string, above: string, line: string): string {
  const isWrapped = /^[^#<]/.test(above) && above.length > 50 && /\p{Ll}/u.test(above);
  const isCut = Math.abs(rule.trim().length - line.trim().length) <= 1;
  return isWrapped || (isSentence(line.trim()) && !isCut) ? "\n***" : rule;
}

function escapeProse(text: string): string {
  return (
    `\n${withoutBlockMarks(text)}`
      .replaceAll("\0", "")
      .replace(STRAY_ANGLE, "\\<")
      .replace(/^[^\p{L}\n|>]{1,80}$/gmu, (line) => (isBreakMark(line) && !/^\s*(-+|=+)\s*$/.test(line) ? "***" : line))
      .replace(/^(?<=(.*)\n(.+)\n) {0,3}(-{3,}|={3,})[ \t]*$/gm, partedFromProse)
      // Markdown would make an empty list of "7.", and a link of "[Later]: rain".
      .replace(/^(\d+)\.(?=[ \t]*$)/gm, "$1\\.")
      .replace(/^\[(?![\^[])(?=[^\]\n]{1,200}\]:(?![ \t]*\S*[/#]))/gm, "\\[")
      .replace(/^(#{1,6} .{0,300}?) \{[#.-][^{}\n]{0,100}\}$/gm, "$1")
      .replace(/^\\(newpage|pagebreak)$/gm, "")
  );
}

// What is nested deeper than this, markdown-it drops. So it goes past the depth at which a page is refused.
const options = { html: true, maxNesting: DEEPEST + 10 };

// An indented paragraph is prose here, and never code.
const markdown = new MarkdownIt(options)
  .use(footnotes as unknown as PluginSimple)
  .disable(["code", "footnote_inline", "footnote_tail"])
  .use(editorsMarks);

/** A footnote stays where it is written, so one that nothing cites is not lost. */
const noteId = (tokens: { meta: { label: string } }[], at: number) => escapeMarkup(tokens[at]!.meta.label);
markdown.renderer.rules.footnote_ref = (tokens, at) => `<a class="noteref" href="#note ${noteId(tokens, at)}"></a>`;
markdown.renderer.rules.footnote_reference_open = (tokens, at) => `<aside id="note ${noteId(tokens, at)}">`;
markdown.renderer.rules.footnote_reference_close = () => "</aside>";

/** Writers who see no preview set verse, or whole paragraphs, a line each. Other lines are joined. */
function shapeOf(lines: string[]): "paragraphs" | "verse" | "wrapped" {
  const holdsSentences = (line: string) => line.length > 120 && /[.!?]["”]? \S/.test(line);
  if (lines.slice(0, -1).every(endsSentence) && lines.some(holdsSentences)) return "paragraphs";
  const runOn = lines.filter(
    (line, at) => /^\W*\p{Ll}/u.test(line) && at > 0 && (lines.length === 2 || lines[at - 1]!.length > 33),
  );
  return isVerse(lines) && lines.every((line) => line.length < 55) && runOn.length < lines.length / 3
    ? "verse"
    : "wrapped";
}

markdown.core.ruler.push("line-ends", ({ tokens }) => {
  for (const [index, { content, children }] of tokens.entries()) {
    if (tokens[index - 1]?.type !== "paragraph_open" || !content.includes("\n")) continue;
    const shape = shapeOf(content.split("\n").map((line) => line.trim()));
    for (const end of children!.filter(({ type }) => type === "softbreak")) {
      if (shape === "paragraphs") Object.assign(end, { type: "html_inline", content: "</p><p>" });
      else if (shape === "verse") end.type = "hardbreak";
    }
  }
});

/** A dash may open a line of dialogue, so a list keeps its own marks. */
markdown.core.ruler.push("list-marks", ({ tokens }) => {
  for (const item of tokens.filter(({ type }) => type === "list_item_open")) {
    item.attrSet("data-mark", item.info + item.markup.replace("*", "•"));
  }
});

/** An export says in an unseen remark which of its headings are not chapters. */
markdown.core.ruler.push("heading-kinds", ({ tokens }) => {
  for (const [index, open] of tokens.entries()) {
    const kind = open.type === "heading_open" && /<!-- (part|note) -->$/.exec(tokens[index + 1]!.content)?.[1];
    if (!kind) continue;
    open.attrSet("class", kind === "part" ? "part" : "note-heading");
    open.tag = tokens[index + 2]!.tag = "p";
  }
});

export const htmlOf = (text: string) => markdown.render(escapeProse(text));
