import { baseKeymap } from "prosemirror-commands";
import { closeHistory, history, redo, undo } from "prosemirror-history";
import { InputRule, inputRules, undoInputRule } from "prosemirror-inputrules";
import { keymap } from "prosemirror-keymap";
import type { Node } from "prosemirror-model";
import { EditorState, type Plugin, Selection, type Transaction } from "prosemirror-state";
import type { QuoteStyle } from "../../shared/quotes";
import { insertLineBreak } from "./formatting";
import { layers } from "./layers";
import { cleanPaste } from "./paste";
import { keepingAuthors, provenance } from "./provenance";
import { scrollSeldom } from "./scrolling";
import { blockText, wordsIn } from "./text";
import { isInert, typeset } from "./typography";

const SCREEN_WORDS = 220;

function smartPunctuation(quotes: () => QuoteStyle): Plugin {
  const rule = new InputRule(/[^]$/, (state, [key], from, to) => {
    if (isInert(key)) return null;
    const $from = state.doc.resolve(from);
    // After a composition the rule runs again, over a character that is already in the text.
    if (state.selection.empty && from < to) return null;
    const change = typeset(blockText($from.parent).slice(0, $from.parentOffset), key, quotes());
    if (!change) return null;
    const tr = state.tr.insertText(change.text, from - change.erase, to);
    return tr.setSelection(Selection.near(tr.doc.resolve(from - change.erase + change.text.length)));
  });
  return inputRules({ rules: [rule] });
}

/** A scene's editing state, with its own history. The caret starts at the end if that is in sight of the top. */
export function createEditorState(doc: Node, quotes: () => QuoteStyle, extra: Plugin[] = []): EditorState {
  const plugins = [
    history({ depth: 1000 }),
    scrollSeldom(),
    smartPunctuation(quotes),
    keymap({
      "Mod-z": undo,
      "Mod-Shift-z": redo,
      "Mod-y": redo,
      "Shift-Enter": insertLineBreak,
      Backspace: undoInputRule,
    }),
    keymap(baseKeymap),
    provenance,
    cleanPaste,
    ...layers,
    ...extra,
  ];
  return EditorState.create({
    doc,
    plugins,
    selection: wordsIn(doc) < SCREEN_WORDS ? Selection.atEnd(doc) : undefined,
  });
}

/** Turns the document into `next` by changing only the stretch that differs, as one step to undo. */
export function changeInto(state: EditorState, next: Node): Transaction {
  const tr = keepingAuthors(closeHistory(state.tr));
  const start = state.doc.content.findDiffStart(next.content);
  const end = state.doc.content.findDiffEnd(next.content);
  if (start === null || !end) return tr;
  const overlap = Math.max(0, start - Math.min(end.a, end.b));
  tr.replace(start, end.a + overlap, next.slice(start, end.b + overlap));
  return tr.doc.eq(next) ? tr : tr.replaceWith(0, tr.doc.content.size, next.content);
}
