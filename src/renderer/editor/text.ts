/** A document as the plain text that spans count, and the way between its offsets and the editor's positions. */
import type { Node } from "prosemirror-model";
import { BLOCK_GAP } from "../../shared/prose";
import type { Span } from "../../shared/story";
import { countWords } from "../../shared/words";

/** Nodes never change and an edit shares all but one block, so a key press measures one paragraph. */
function remembered<Value>(measure: (node: Node) => Value): (node: Node) => Value {
  const known = new WeakMap<Node, Value>();
  return (node) => {
    if (!known.has(node)) known.set(node, measure(node));
    return known.get(node)!;
  };
}

export const blockText = remembered((block) => block.children.map((node) => node.text ?? "\n").join(""));
const blockWords = remembered((block) => countWords(blockText(block)));

export const textOf = remembered((doc) => doc.children.map(blockText).join(BLOCK_GAP));
export const wordsIn = remembered((doc) => doc.children.reduce((sum, block) => sum + blockWords(block), 0));

const startsOf = remembered((doc) => {
  const starts: { offset: number; position: number; length: number }[] = [];
  let offset = 0;
  doc.forEach((block, position) => {
    starts.push({ offset, position: position + (block.isLeaf ? 0 : 1), length: block.content.size });
    offset += block.content.size + BLOCK_GAP.length;
  });
  return starts;
});

export function positionAt(doc: Node, offset: number): number {
  const start = startsOf(doc).findLast((block) => block.offset <= offset)!;
  return start.position + Math.min(offset - start.offset, start.length);
}

export function offsetAt(doc: Node, position: number): number {
  const start = startsOf(doc).findLast((block) => block.position <= position);
  return start ? start.offset + Math.min(position - start.position, start.length) : 0;
}

export const rangeOf = (doc: Node, { start, end }: Span) => ({
  from: positionAt(doc, start),
  to: positionAt(doc, end),
});

/** Where some words that were once at `start` are now: the nearest place that still has them. */
export function locate(doc: Node, { start, text }: { start: number; text: string }): Span | null {
  const whole = textOf(doc);
  const places = [whole.indexOf(text, start), whole.lastIndexOf(text, start)].filter((place) => place >= 0);
  const [nearest] = places.sort((a, b) => Math.abs(a - start) - Math.abs(b - start));
  return nearest === undefined ? null : { start: nearest, end: nearest + text.length };
}

/** The letter at a position, to hang a mark in the margin on. */
export function firstLetterOf(doc: Node, from: number) {
  const [letter = ""] = doc.textBetween(from, Math.min(from + 2, doc.content.size));
  return { from, to: from + letter.length };
}
