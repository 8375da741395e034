import { closeHistory } from "prosemirror-history";
import { TextSelection } from "prosemirror-state";
import type { EditorView } from "prosemirror-view";
import { MenuAt, type MenuEntry, showDialog } from "../controls";
import { replaceWords } from "../editor";
import type { Range } from "./underlines";

interface CorrectionMenu {
  label: string;
  note?: string;
  /** What could stand in place of the words. */
  corrections: string[];
  others: MenuEntry[];
}

/** Selects some words, and shows the menu that is made for them. */
export async function offerCorrections(
  view: EditorView,
  { from, to }: Range,
  menuFor: (words: string) => CorrectionMenu | Promise<CorrectionMenu>,
): Promise<void> {
  const { doc } = view.state;
  view.dispatch(view.state.tr.setSelection(TextSelection.create(doc, from, to)).scrollIntoView());
  const { label, note, corrections, others } = await menuFor(doc.textBetween(from, to));
  if (view.isDestroyed || view.state.doc !== doc) return;

  const correct = (text: string) => {
    if (view.state.doc === doc) view.dispatch(replaceWords(closeHistory(view.state.tr), from, to, text));
    view.focus();
  };
  const entries: MenuEntry[] = [
    ...corrections.map((text) => ({ label: text.trim() || (text ? "One space" : "Remove"), run: () => correct(text) })),
    ...(corrections.length > 0 ? ["separator" as const] : []),
    ...others,
  ];
  const { left, bottom } = view.coordsAtPos(from, 1);
  await showDialog((close) => <MenuAt {...{ label, note, entries }} x={left} y={bottom} onClose={() => close()} />);
}
