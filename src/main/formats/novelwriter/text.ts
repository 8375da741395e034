/** A novelWriter document: lines of its own Markdown-like text, under headings of four levels. */
import type { Marks } from "../paragraph";
import type { Tally } from "../tally";
import { Transcript } from "../transcript";

/** A heading and the text up to the next. Level 0 is text before any, or under the book's title. */
export interface Stretch {
  level: number;
  title: string;
  synopsis: string;
  transcript: Transcript;
}

/** Older documents start with lines of "%%~", and newer ones with TOML between two lines of "+++". */
export const withoutHeader = (text: string) => text.replace(/^(?:%%~.*\n?)+|^\+\+\+\n[^]*?\n\+\+\+(?:\n|$)/, "");

const CODE = /\[(?:\/?(?:[bisum]|su[pb])|br|new ?page|vspace(?::\d+)?|(?:footnote|field):[^[\]]*)\]/;
export const withoutCodes = (text: string) => text.replace(new RegExp(CODE, "gi"), "");

const SIGNS = [
  ["b", /(?<![\w\\])\*\*(?![\s*])(.{1,5000}?)(?<![\s\\])\*\*(?!\w)/g],
  ["b", /(?<![\w\\*])\*(?![\s*])(.{1,5000}?)(?<![\s\\])\*(?!\w)/g],
  ["i", /(?<![\w\\])_(?![\s_])(.{1,5000}?)(?<![\s\\])_(?!\w)/g],
  ["s", /(?<![\w\\])~~(?![\s~])(.{1,5000}?)(?<![\s\\])~~(?!\w)/g],
  ["m", /(?<![\w\\])==(?![\s=])(.{1,5000}?)(?<![\s\\])==(?!\w)/g],
] as const;

const MARKS: Record<string, "bold" | "italic" | "struck" | "underline"> = {
  b: "bold",
  i: "italic",
  s: "struck",
  u: "underline",
};

/** @param footnotes The document's, by their keys. Each is taken out as it is cited. */
function addParagraph(text: string, transcript: Transcript, footnotes = new Map<string, string>()): void {
  const coded = SIGNS.reduce((line, [code, pattern]) => line.replace(pattern, `[${code}]$1[/${code}]`), text);
  const marks: Marks = {};
  for (const [index, piece] of coded.split(new RegExp(`(?<!\\\\)(${CODE.source})`, "i")).entries()) {
    const [, closes, code = "", key = ""] = index % 2 ? (/^\[(\/?)([^:\]]+):?(.*)\]$/.exec(piece) ?? []) : [];
    const mark = MARKS[code.toLowerCase()];
    if (!code) transcript.add(piece.replace(/\\([*_~=[\]])/g, "$1"), marks);
    else if (mark) marks[mark] = !closes;
    else if (/^br$/i.test(code)) transcript.add("\n");
    else if (/^footnote$/i.test(code) && footnotes.has(key)) {
      const note = transcript.footnote();
      addParagraph(footnotes.get(key)!, note);
      note.end();
      footnotes.delete(key);
    }
  }
}

export function stretchesOf(document: string, tally: Tally): Stretch[] {
  const footnotes = new Map(
    [...document.matchAll(/^% *footnote\.(\w+): *(.*)/gim)].map(([, key, text]) => [key!, text!]),
  );
  const stretches: Stretch[] = [];
  const open = (level: number, title: string) =>
    stretches[stretches.push({ level, title, synopsis: "", transcript: new Transcript(tally) }) - 1]!;
  let stretch = open(0, "");
  let lines: string[] = [];

  function endParagraph(): void {
    const text = lines.map((line) => line.replace(/^>{1,2} ?| ?<{1,2}$/g, "")).join("\n");
    addParagraph(text, stretch.transcript, footnotes);
    stretch.transcript.end({ role: /^>(?!>)/.test(lines[0] ?? "") ? "quote" : undefined });
    lines = [];
  }

  for (const line of [...document.split("\n").map((line) => line.trimEnd()), ""]) {
    if (line && !/^(#{1,4}!?( |$)|[%@])/.test(line)) {
      lines.push(line);
      continue;
    }
    endParagraph();
    const [, hashes, bang, title = ""] = /^(#+)(!?) *(.*)/.exec(line) ?? [];
    const synopsis = /^% *(?:synopsis|short) *: *(.*)/i.exec(line)?.[1];
    if (hashes) stretch = open(hashes === "#" && bang ? 0 : hashes.length, withoutCodes(title));
    else if (synopsis !== undefined) stretch.synopsis = `${stretch.synopsis}\n${synopsis}`.trim();
    else if (line.startsWith("%~")) tally.omit("ignored line", line.slice(2));
    else if (line.startsWith("@")) tally.omit("tag line", line);
    else if (/^%.*\S/.test(line) && !/^% *footnote\./i.test(line)) stretch.transcript.remark(line.slice(1).trim());
  }
  for (const uncited of footnotes.values()) stretch.transcript.remark(uncited);
  for (const { transcript } of stretches) transcript.settled = true;
  return stretches;
}
