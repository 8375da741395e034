import type { Mark, Node } from "prosemirror-model";
import type { Transaction } from "prosemirror-state";
import { schema } from "./schema";

/** The marks of all the comments that are anchored anywhere in a stretch. */
export function commentsBetween(doc: Node, from: number, to: number): Mark[] {
  const comments: Mark[] = [];
  doc.nodesBetween(from, to, ({ marks }) => {
    comments.push(...marks.filter(({ type }) => type === schema.marks.comment));
  });
  return comments;
}

/** Puts the writer's own words in place of others. They take the emphasis, the pin and the comments of the old. */
export function replaceWords(tr: Transaction, from: number, to: number, text: string): Transaction {
  if (!text || from === to) return tr.insertText(text, from, to);
  const first = schema.marks.generated.removeFromSet(tr.doc.nodeAt(from)?.marks ?? []);
  const marks = commentsBetween(tr.doc, from, to).reduce((set, comment) => comment.addToSet(set), first);
  return tr.replaceWith(from, to, schema.text(text, marks));
}
