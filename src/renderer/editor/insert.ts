import { diffWordsWithSpace } from "diff";
import { closeHistory } from "prosemirror-history";
import type { Mark, Node } from "prosemirror-model";
import { type EditorState, Selection, TextSelection, type Transaction } from "prosemirror-state";
import type { QuoteStyle } from "../../shared/quotes";
import { splitSentences } from "../../shared/sentences";
import type { DraftSentence, Span } from "../../shared/story";
import { inlineNodes } from "./convert";
import { finish, join, type JoinContext, type Joint, seam } from "./join";
import { keepingAuthors } from "./provenance";
import { commentsBetween } from "./replace";
import { schema } from "./schema";
import { blockText, rangeOf, textOf } from "./text";
import { retype } from "./typography";

/** The place in the document, at or after `position`, where a new sentence can begin. */
export function seamAt(doc: Node, position: number): number {
  const $at = doc.resolve(position);
  if ($at.parent.isTextblock) return $at.start() + seam(blockText($at.parent), $at.parentOffset);
  return Selection.findFrom($at, 1, true)?.from ?? doc.content.size;
}

/** Like `join`, with its place as a position in the document. Between blocks, the sentence starts a paragraph. */
export function jointAt(doc: Node, position: number, sentence: string, context: JoinContext, continues = false): Joint {
  const $at = doc.resolve(position);
  if (!$at.parent.isTextblock) return { ...join("", 0, sentence, context), at: position };
  const joint = (continues ? finish : join)(blockText($at.parent), $at.parentOffset, sentence, context);
  return { ...joint, at: $at.start() + joint.at };
}

/** Writes a joint's text as Throughline's, and leaves the caret after it. */
function write(tr: Transaction, { at, lead, text, trail }: Joint): Transaction {
  const $at = tr.doc.resolve(at);
  const { generated } = schema.marks;
  const gapMarks = $at.marks().filter((mark) => mark.type === generated);
  const nodes = [...inlineNodes(lead, gapMarks), ...inlineNodes(text, [generated.create()]), ...inlineNodes(trail, [])];
  const inText = $at.parent.isTextblock;
  tr.insert(at, inText ? nodes : schema.nodes.paragraph.create(null, nodes));
  return tr.setSelection(TextSelection.create(tr.doc, at + (inText ? 0 : 1) + lead.length + text.length));
}

const newChange = (state: EditorState) => keepingAuthors(closeHistory(state.tr)).scrollIntoView();

/** One step to undo. */
export const insertJoint = (state: EditorState, joint: Joint) => write(newChange(state), joint);

/** Inserts a passage after the sentence at `position`, as one step to undo. */
export function insertPassage(
  state: EditorState,
  position: number,
  sentences: DraftSentence[],
  context: JoinContext,
): Transaction {
  const tr = newChange(state);
  let at = seamAt(tr.doc, position);
  for (const { text, startsParagraph, continues } of sentences) {
    const $at = tr.doc.resolve(at);
    if (startsParagraph && $at.parent.isTextblock && $at.parentOffset > 0) {
      tr.split(at, 1, [{ type: schema.nodes.paragraph }]);
      at += 2;
    }
    at = write(tr, jointAt(tr.doc, at, text, context, continues)).selection.head;
  }
  return tr;
}

/** The whole sentences that a stretch of the text touches. */
export const sentencesIn = (doc: Node, from: number, to: number) =>
  splitSentences(textOf(doc)).filter(({ start, end }) =>
    from === to ? start <= from && from <= end : start < to && from < end,
  );

/** Changes only the words that differ, so that the rest keep their author, emphasis and comments. One step to undo. */
export function replaceSentences(
  state: EditorState,
  changes: (Span & { text: string })[],
  quotes: QuoteStyle,
): Transaction {
  const tr = newChange(state);
  for (const { start, end, text } of changes.toReversed()) {
    let { from: at } = rangeOf(state.doc, { start, end });
    // New words take over the comments of those that they replace.
    let comments: Mark[] = [];
    for (const { value, added, removed } of diffWordsWithSpace(textOf(state.doc).slice(start, end), text)) {
      if (added) {
        const words = retype(value, tr.doc.textBetween(at - 1, at), quotes);
        write(tr, { at, lead: "", text: words, trail: "" });
        for (const comment of comments) tr.addMark(at, at + words.length, comment);
      }
      comments = removed ? commentsBetween(tr.doc, at, at + value.length) : [];
      if (removed) tr.delete(at, at + value.length);
      at += removed ? 0 : value.length;
    }
  }
  return tr;
}
