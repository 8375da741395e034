import { textOfRuns } from "../../../shared/runs";
import { dealRuns, splitLines } from "../runs";
import { readEmphasis } from "../text/emphasis";
import type { Paragraph, SeenRun } from "../paragraph";
import { indentOf, type Joint, jointsOf, wrapWidth } from "./line-ends";
import { commonest } from "./signs";

const isPlain = ({ role, level }: Paragraph) => !level && (!role || role === "quote");
const textsOf = (lines: Paragraph[]) => lines.map(({ text }) => text);

/** Runs of paragraphs with no gap among them. Any that is not plain stands alone. */
function groupsOf(paragraphs: Paragraph[]): Paragraph[][] {
  const groups: Paragraph[][] = [];
  for (const paragraph of paragraphs) {
    const last = groups.at(-1)?.at(-1);
    const continues = last && !paragraph.gap && isPlain(last) && isPlain(paragraph) && last.role === paragraph.role;
    if (continues && !paragraph.newPage && !last.centred && !paragraph.centred) groups.at(-1)!.push(paragraph);
    else groups.push([paragraph]);
  }
  return groups;
}

function trimmed({ runs, text }: Paragraph): SeenRun[] {
  const deal = dealRuns(runs);
  deal(text.length - text.trimStart().length);
  return deal(text.trim().length);
}

/** @param margin The indent of ordinary lines, in spaces. A block set in from it is a quotation. */
function join(lines: Paragraph[], joints: Joint[], margin: number): Paragraph[] {
  const blocks: { line: Paragraph; after: Joint }[][] = [[]];
  lines.forEach((line, index) => {
    const after = joints[index] ?? "¶";
    blocks.at(-1)!.push({ line, after });
    if (after === "¶") blocks.push([]);
  });
  return blocks.slice(0, -1).map((block) => {
    const runs = block.flatMap(({ line, after }) => {
      const words = trimmed(line);
      return after === "¶" ? words : [...words, { ...words.at(-1), text: after }];
    });
    const { line } = block[0]!;
    const isSetIn = block.length > 1 && block.every(({ line }) => indentOf(line.text) >= margin + 2);
    const centred = line.centred || (block.length === 1 && indentOf(line.text) >= margin + 12);
    return { ...line, role: line.role ?? (isSetIn ? "quote" : undefined), centred, runs, text: textOfRuns(runs) };
  });
}

/** The lines of a paragraph that has line breaks, in the groups that its empty lines make. */
function stanzasOf(paragraph: Paragraph): Paragraph[][] {
  const stanzas: Paragraph[][] = [[]];
  let look = paragraph;
  for (const runs of splitLines(paragraph.runs)) {
    const text = textOfRuns(runs);
    if (text.trim()) {
      stanzas.at(-1)!.push({ ...look, runs, text });
      look = { ...paragraph, gap: 0, newPage: false };
    } else stanzas.push([]);
  }
  return stanzas.filter((lines) => lines.length > 0);
}

/**
 * Joins hard-wrapped prose, whether its lines end in line breaks or in paragraph marks, and keeps verse as it is.
 * @param areLines The file has only lines, as plain text does, so short ones that stand together are verse.
 */
export function reflow(paragraphs: Paragraph[], areLines: boolean): Paragraph[] {
  const broken = new Map(
    paragraphs.filter((each) => isPlain(each) && each.text.includes("\n")).map((each) => [each, stanzasOf(each)]),
  );
  const brokenWidth = wrapWidth([...broken.values()].flat().map(textsOf));
  const whole = paragraphs.flatMap(
    (paragraph) =>
      broken.get(paragraph)?.flatMap((lines) => {
        const texts = textsOf(lines);
        return join(lines, jointsOf(texts, brokenWidth ?? wrapWidth([texts]), true), Infinity);
      }) ?? paragraph,
  );

  const groups = groupsOf(whole);
  const width = wrapWidth(groups.map(textsOf));
  if (width === undefined && !areLines) return whole;
  const margin = commonest(whole.map(({ text }) => indentOf(text))) ?? 0;
  return groups
    .flatMap((lines) => (isPlain(lines[0]!) ? join(lines, jointsOf(textsOf(lines), width), margin) : lines))
    .map((paragraph) => {
      // What was typed as plain text has its emphasis in signs, wherever it has been pasted since.
      const runs = readEmphasis(paragraph.runs);
      return { ...paragraph, runs, text: textOfRuns(runs) };
    });
}
