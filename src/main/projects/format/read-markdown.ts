import MarkdownIt from "markdown-it";
import type { Prose, Run } from "../../../shared/prose";
import { tidy } from "../../../shared/runs";

/** Only what prose can hold is syntax. A heading or a link typed in another editor stays, as the text that it is. */
const parser = new MarkdownIt("zero", { html: true }).enable([
  "blockquote",
  "hr",
  "emphasis",
  "escape",
  "entity",
  "newline",
  "html_inline",
]);

/** The parser drops whatever is nested deeper than this. */
const DEEPEST = 19;

const TAGS = new Map([
  ["<em>", "em_open"],
  ["</em>", "em_close"],
  ["<i>", "em_open"],
  ["</i>", "em_close"],
  ["<strong>", "strong_open"],
  ["</strong>", "strong_close"],
  ["<b>", "strong_open"],
  ["</b>", "strong_close"],
  ["<br>", "hardbreak"],
  ["<br/>", "hardbreak"],
  ["<br />", "hardbreak"],
  ["<p>", "nothing"],
  ["</p>", "nothing"],
]);

function runsOf(tokens: { type: string; content: string }[]): Run[] {
  const runs: Run[] = [];
  let italic = 0;
  let bold = 0;
  const add = (text: string) => runs.push({ text, italic: italic > 0 || undefined, bold: bold > 0 || undefined });
  for (const { type, content } of tokens) {
    const meaning = type === "html_inline" ? TAGS.get(content.toLowerCase()) : type;
    if (meaning === "em_open") italic++;
    else if (meaning === "em_close") italic = Math.max(0, italic - 1);
    else if (meaning === "strong_open") bold++;
    else if (meaning === "strong_close") bold = Math.max(0, bold - 1);
    else if (meaning === "hardbreak") add("\n");
    else if (meaning === "softbreak") add(" ");
    else if (meaning !== "nothing") add(content);
  }
  return tidy(runs);
}

/** Throws rather than leave anything out. */
export function readMarkdown(markdown: string): Prose {
  return parser.parse(markdown, {}).flatMap(({ type, level, children }): Prose => {
    if (level >= DEEPEST) throw new RangeError("Quotations are nested too deeply.");
    if (type === "hr") return [{ kind: "break", runs: [] }];
    return type === "inline" ? [{ kind: level > 1 ? "quote" : "paragraph", runs: runsOf(children ?? []) }] : [];
  });
}
