import { isHistoryTransaction } from "prosemirror-history";
import { Plugin, type Transaction } from "prosemirror-state";
import { Mapping } from "prosemirror-transform";
import { schema } from "./schema";

const { generated } = schema.marks;

/** Says that the text which a transaction inserts already shows who wrote it. */
export const keepingAuthors = (tr: Transaction) => tr.setMeta("keepsAuthors", true);

const keepsAuthors = (tr: Transaction) =>
  Boolean(tr.getMeta("keepsAuthors") ?? tr.getMeta("uiEvent")) || isHistoryTransaction(tr);

/** What the writer types is theirs, even in the middle of a generated span. What they move stays as it was. */
export const provenance = new Plugin({
  appendTransaction(transactions, _before, state) {
    if (!transactions.some((tr) => tr.docChanged && !keepsAuthors(tr))) return null;
    const fix = state.tr;
    const maps = transactions.flatMap((tr) => tr.mapping.maps.map((map) => ({ map, typed: !keepsAuthors(tr) })));
    const mapping = new Mapping(maps.map(({ map }) => map));
    maps.forEach(({ map, typed }, index) => {
      if (!typed) return;
      const later = mapping.slice(index + 1);
      map.forEach((_from, _to, from, to) => fix.removeMark(later.map(from, 1), later.map(to, -1), generated));
    });
    return fix.docChanged ? fix.setStoredMarks(state.storedMarks && generated.removeFromSet(state.storedMarks)) : null;
  },
  props: {
    handleDOMEvents: {
      // Redrawing a word to take its mark off would end an input method's composition.
      compositionstart({ state, dispatch }) {
        if (generated.isInSet(state.selection.$from.marks())) dispatch(state.tr.removeStoredMark(generated));
      },
    },
  },
});
