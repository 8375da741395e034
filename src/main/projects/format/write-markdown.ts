import { isDeepStrictEqual } from "node:util";
import type { Block, Prose, Run } from "../../../shared/prose";
import { tidy } from "../../../shared/runs";
import { readMarkdown } from "./read-markdown";

const MARKS = ["bold", "italic"] as const;
type Mark = (typeof MARKS)[number];
type Delimiters = Record<Mark, [open: string, close: string]>;

const STARS: Delimiters = { bold: ["**", "**"], italic: ["*", "*"] };
const HTML: Delimiters = { bold: ["<strong>", "</strong>"], italic: ["<em>", "</em>"] };

const entity = (character: string) => `&#${character.charCodeAt(0)};`;

/** Escapes what any Markdown reader would take for syntax, and no more, so that the file stays easy to read. */
const escapeText = (text: string) =>
  text
    .replace(/[\\*_`<~]|&(?=#?\w+;)|\](?=[(:])/g, "\\$&")
    .replaceAll("\r", entity)
    .replaceAll("\0", "\ufffd");

const escapeLine = (line: string) =>
  line
    .replace(/^[^\S\v]|[^\S\v]$/g, entity)
    .replace(/^[#>+=-]/, "\\$&")
    .replace(/^(\d+)([.)])/, "$1\\$2");

function inline(runs: Run[], delimiters: Delimiters): string {
  const open: Mark[] = [];
  let text = "";
  for (const run of [...runs, { text: "" }]) {
    const ended = open.findIndex((mark) => !run[mark]);
    if (ended >= 0) for (const mark of open.splice(ended).reverse()) text += delimiters[mark][1];
    for (const mark of MARKS.filter((mark) => run[mark] && !open.includes(mark))) {
      open.push(mark);
      text += delimiters[mark][0];
    }
    text += escapeText(run.text);
  }
  // A backslash cannot break the last line, and a line that is blank would end the paragraph.
  return text.replace(/\n$/, "<br>").split("\n").map(escapeLine).join("\\\n") || "<p></p>";
}

/** Stars where they read back as the same emphasis, which they do not beside a space or some punctuation. */
function paragraph(marked: Run[]): string {
  const runs = tidy(marked.map(({ text, italic, bold }) => ({ text, italic, bold })));
  const starred = inline(runs, STARS);
  const plain = runs.every(({ italic, bold }) => !italic && !bold);
  return plain || isDeepStrictEqual(readMarkdown(starred), [{ kind: "paragraph", runs }])
    ? starred
    : inline(runs, HTML);
}

function block({ kind, runs }: Block): string {
  if (kind === "break") return "* * *";
  return kind === "quote" ? `> ${paragraph(runs).replaceAll("\n", "\n> ")}` : paragraph(runs);
}

export function writeMarkdown(prose: Prose): string {
  return prose.map((each) => `${block(each)}\n`).join("\n");
}
