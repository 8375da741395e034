import { setBlockType, toggleMark } from "prosemirror-commands";
import type { Fragment, Node } from "prosemirror-model";
import { type Command, TextSelection } from "prosemirror-state";
import { commentsOn } from "./convert";
import { schema } from "./schema";

const { paragraph, quote, hard_break } = schema.nodes;

export const toggleItalic = toggleMark(schema.marks.italic, null, { removeWhenPresent: false });
export const toggleBold = toggleMark(schema.marks.bold, null, { removeWhenPresent: false });

export const toggleQuote: Command = (state, dispatch) =>
  setBlockType(quote)(state, dispatch) || setBlockType(paragraph)(state, dispatch);

/** Puts a break at the caret, or after the selection, and the caret in a paragraph after it. */
export const insertBreak: Command = ({ tr, selection: { $to } }, dispatch) => {
  if (!$to.parent.isTextblock) return false;
  if ($to.parentOffset > 0) tr.split($to.pos, 1, [{ type: paragraph }]);
  const between = $to.parentOffset > 0 ? $to.pos + 1 : $to.before();
  tr.insert(between, schema.nodes.break.create());
  dispatch?.(tr.setSelection(TextSelection.create(tr.doc, between + 2)).scrollIntoView());
  return true;
};

export const insertLineBreak: Command = ({ tr }, dispatch) => {
  dispatch?.(tr.replaceSelectionWith(hard_break.create()).scrollIntoView());
  return true;
};

/** The selection or, if that is empty, the word at the caret. */
export function selectedWords({ from, to, empty, $from }: Pick<TextSelection, "from" | "to" | "empty" | "$from">) {
  if (!empty) return { from, to };
  const text = (start: number, end: number) => $from.doc.textBetween(start, end);
  const behind = /[\p{L}\p{N}’'-]*$/u.exec(text(Math.max($from.start(), from - 60), from))![0];
  const ahead = /^[\p{L}\p{N}]*([’'-][\p{L}\p{N}]+)*/u.exec(text(to, $from.end()))![0];
  return { from: from - behind.replace(/^[’'-]+/, "").length, to: to + ahead.length };
}

/** Where each comment is anchored, in the order of the text. */
export function commentAnchors(doc: Node | Fragment): Map<string, { from: number; to: number }> {
  const anchors = new Map<string, { from: number; to: number }>();
  doc.descendants((node, position) => {
    for (const id of commentsOn(node)) {
      anchors.set(id, { from: anchors.get(id)?.from ?? position, to: position + node.nodeSize });
    }
  });
  return anchors;
}
