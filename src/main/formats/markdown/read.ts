import MarkdownIt, { type PluginSimple } from "markdown-it";
import footnotes from "markdown-it-footnote";
import { parseDocument } from "yaml";
import { readHtmlTree } from "../html/read";
import { escapeMarkup, parseHtml } from "../markup";
import { decodeText } from "../source/decode";
import { checkLength } from "../source/limits";
import { endsSentence, isBreakMark, isVerse } from "../split";
import type { Transcript } from "../transcript";

const TAGS =
  "a|abbr|b|big|blockquote|br|center|cite|code|del|div|em|figcaption|figure|font|h[1-6]|hr|i|img|ins|li|mark|ol|p|" +
  "pre|q|s|section|aside|small|span|strong|style|sub|sup|table|tbody|td|th|thead|tr|u|ul";

/** A "<" that opens no HTML that a writer would use is part of the story, as in "<do not wind>". */
const STRAY_ANGLE = new RegExp(
  `(?<!\\\\)<(?=[a-z/?!])(?!/?(?:${TAGS})(?:\\s+[\\w:-]+=(?:"[^"<]*"|'[^'<]*'|[^\\s<>"']+))*\\s*/?>|!--|\\w+://)`,
  "gi",
);

// An indented paragraph is prose here, and never code.
const markdown = new MarkdownIt({ html: true })
  .use(footnotes as unknown as PluginSimple)
  .disable(["code", "footnote_inline", "footnote_tail"]);

/** A footnote stays where it is written, so one that nothing cites is not lost. */
const noteId = (tokens: { meta: { label: string } }[], at: number) => escapeMarkup(tokens[at]!.meta.label);
markdown.renderer.rules.footnote_ref = (tokens, at) => `<a class="noteref" href="#note ${noteId(tokens, at)}"></a>`;
markdown.renderer.rules.footnote_reference_open = (tokens, at) => `<aside id="note ${noteId(tokens, at)}">`;
markdown.renderer.rules.footnote_reference_close = () => "</aside>";

/** Markdown joins a paragraph's lines. Writers who see no preview also set verse, or whole paragraphs, a line each. */
markdown.core.ruler.push("line-ends", ({ tokens }) => {
  for (const [index, token] of tokens.entries()) {
    // A dash may open a line of dialogue, so a list keeps its own marks.
    if (token.type === "list_item_open") token.attrSet("data-mark", token.info + token.markup.replace("*", "•"));
    const kind = tokens[index - 1]?.type === "heading_open" && /<!-- (part|note) -->$/.exec(token.content)?.[1];
    if (kind) {
      tokens[index - 1]!.attrSet("class", kind === "part" ? "part" : "note-heading");
      tokens[index - 1]!.tag = tokens[index + 1]!.tag = "p";
    }
    if (tokens[index - 1]?.type !== "paragraph_open" || !token.content.includes("\n")) continue;
    const lines = token.content.split("\n").map((line) => line.trim());
    const areParagraphs =
      lines.slice(0, -1).every(endsSentence) && lines.some((line) => line.length > 120 && /[.!?]["”]? \S/.test(line));
    const areLines =
      isVerse(lines) && lines.every((line) => line.length < 55) && (lines.length > 2 || !/^\W*\p{Ll}/u.test(lines[1]!));
    const runsOn = lines.filter((line, at) => at > 0 && /^\p{Ll}/u.test(line) && lines[at - 1]!.length > 33).length;
    for (const end of token.children!.filter(({ type }) => type === "softbreak")) {
      if (areParagraphs) Object.assign(end, { type: "html_inline", content: "</p><p>" });
      else if (areLines && runsOn < lines.length / 3) end.type = "hardbreak";
    }
  }
});

/** Takes the title and the author from a YAML or Pandoc header, and gives the text that follows it. */
function takeHeader(text: string, transcript: Transcript): string {
  const [pandoc, title = "", author = ""] = /^% (.+)\n(?:% ?(.*)\n)?(?:% ?.*\n)?/.exec(text) ?? [];
  if (pandoc) Object.assign(transcript, { title, author });
  const [header, yaml = ""] =
    /^\s{0,9}---[ \t]*\n(?=[\w-]+:|#)([^]{0,20000}?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/.exec(text) ?? [];
  if (!header || !/^[\w-]+:/m.test(yaml)) return text.slice(pandoc?.length);

  const field = (name: string) => {
    const [line, raw = ""] = new RegExp(`^${name}:(.*(?:\\n[ \\t-].*)*)`, "im").exec(yaml) ?? [];
    const document = parseDocument(`field:${raw}`, { schema: "failsafe" });
    // People write "title: Ebb: A Novel", which YAML does not allow.
    if (!line || document.errors.length > 0) return raw.trim();
    const { field } = document.toJS() as { field: unknown };
    return [field]
      .flat()
      .filter((value) => typeof value === "string")
      .join(", ")
      .trim();
  };
  Object.assign(transcript, { title: field("title"), author: field("authors?") });
  transcript.tally.leaveOut("header field", yaml.match(/^(?!title:|authors?:)[\w-]+:/gim)?.length ?? 0);
  return text.slice(header.length);
}

export function readMarkdown(bytes: Buffer, transcript: Transcript): void {
  checkLength(bytes);
  const text = decodeText(bytes);
  const body = takeHeader(text, transcript)
    .replaceAll("\0", "")
    .replace(STRAY_ANGLE, "\\<")
    .replace(/^[^\p{L}\n|>]{1,80}$/gmu, (line) => (isBreakMark(line) && !/^\s*(-+|=+)\s*$/.test(line) ? "***" : line))
    // Markdown would make a heading of a sentence above a rule, an empty list of "7.", and a link of "[Later]: rain".
    .replace(/([.”"]\n)(?=---$)/gm, "$1\n")
    .replace(/^(\d+)\.(?=[ \t]*$)/gm, "$1\\.")
    .replace(/^\[(?!\^)(?=[^\]\n]{1,200}\]:(?![ \t]*\S*[/#]))/gm, "\\[")
    .replace(/^(#{1,6} .{0,300}?) \{[#.-][^{}\n]{0,100}\}$/gm, "$1")
    .replace(/^\\(newpage|pagebreak)$/gm, "");
  transcript.settled = true;
  transcript.tally.leaveOut("hidden remark", body.match(/(?<!\\)<!--(?! (part|note) -->)/g)?.length ?? 0);
  readHtmlTree(parseHtml(markdown.render(body)), transcript);
}
