import { closeHistory } from "prosemirror-history";
import type { Node } from "prosemirror-model";
import { Plugin, PluginKey, TextSelection } from "prosemirror-state";
import { Decoration, DecorationSet, type EditorView } from "prosemirror-view";
import { announce, attempt, MenuAt, type MenuEntry, showDialog } from "../controls";
import { replaceWords } from "../editor";
import type { Workspace, OpenProject } from "../project";
import { type Speller, spellerOf } from "./speller";
import { type Word, wordsToCheck } from "./words";

const PAUSE_MS = 350;
const MISSPELT = { class: "misspelt", "aria-invalid": "spelling" };

const key = new PluginKey<DecorationSet>("spelling");
const views = new Set<EditorView>();

type Range = { from: number; to: number };

/** An edit shares all but one block with the document before it, so only that one is taken apart again. */
const blockWords = new WeakMap<Node, Word[]>();
function wordsIn(block: Node): Word[] {
  if (!blockWords.has(block)) blockWords.set(block, wordsToCheck(block.textBetween(0, block.content.size, "", "\n")));
  return blockWords.get(block)!;
}

const learn = (speller: Speller, doc: Node) =>
  speller.learn(doc.children.flatMap((block) => wordsIn(block).map(({ text }) => text)));

function misspellings(speller: Speller, doc: Node): Range[] {
  const found: Range[] = [];
  doc.forEach((block, position) => {
    for (const { text, start, end } of wordsIn(block)) {
      if (speller.isMisspelt(text)) found.push({ from: position + 1 + start, to: position + 1 + end });
    }
  });
  return found;
}

/** Underlines after each pause in typing, but not the word that is still being typed. */
function underliner(view: EditorView, speller: Speller) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let typingAt: number | null = null;

  async function underline() {
    await learn(speller, view.state.doc);
    if (view.isDestroyed) return;
    if (view.composing) return schedule();
    const { doc, tr } = view.state;
    const ranges = misspellings(speller, doc).filter(({ to }) => to !== typingAt);
    const outline = (list: Range[]) => list.map(({ from, to }) => `${from}-${to}`).join();
    if (outline(ranges) === outline(key.getState(view.state)?.find() ?? [])) return;
    const decorations = ranges.map(({ from, to }) => Decoration.inline(from, to, MISSPELT));
    view.dispatch(tr.setMeta(key, DecorationSet.create(doc, decorations)));
  }

  // A checker that has failed says so when it is asked for by name, and never interrupts typing.
  function schedule() {
    clearTimeout(timer);
    timer = setTimeout(() => void underline().catch(() => {}), PAUSE_MS);
  }

  views.add(view);
  speller.listeners.add(schedule);
  schedule();
  return {
    update({ state }: EditorView, old: EditorView["state"]) {
      const edited = state.doc !== old.doc;
      if (!edited && (typingAt === null || typingAt === state.selection.head)) return;
      typingAt = edited ? state.selection.head : null;
      schedule();
    },
    destroy() {
      clearTimeout(timer);
      views.delete(view);
      speller.listeners.delete(schedule);
    },
  };
}

async function offerCorrections(view: EditorView, speller: Speller, { from, to }: Range): Promise<void> {
  const { doc } = view.state;
  const word = doc.textBetween(from, to);
  view.dispatch(view.state.tr.setSelection(TextSelection.create(doc, from, to)).scrollIntoView());
  const suggestions = await speller.suggest(word);
  if (view.isDestroyed || view.state.doc !== doc) return;

  const correct = (text: string) => {
    if (view.state.doc === doc) view.dispatch(replaceWords(closeHistory(view.state.tr), from, to, text));
    view.focus();
  };
  const entries: MenuEntry[] = [
    ...suggestions.map((label) => ({ label, run: () => correct(label) })),
    ...(suggestions.length > 0 ? ["separator" as const] : []),
    { label: "Add to dictionary", run: () => speller.add(word) },
  ];
  const { left, bottom } = view.coordsAtPos(from, 1);
  await showDialog((close) => (
    <MenuAt label={`Spelling of ${word}`} x={left} y={bottom} entries={entries} onClose={() => close()} />
  ));
}

export function spelling(project: OpenProject): Plugin {
  const speller = spellerOf(project);
  return new Plugin({
    key,
    state: {
      init: () => DecorationSet.empty,
      apply: (tr, drawn) => (tr.getMeta(key) as DecorationSet | undefined) ?? drawn.map(tr.mapping, tr.doc),
    },
    view: (view) => underliner(view, speller),
    props: {
      decorations: (state) => key.getState(state),
      handleDOMEvents: {
        contextmenu(view, event) {
          // The menu key reports no button, and means the word at the caret.
          const clicked = event.button >= 0 && event.target instanceof Element ? event.target : null;
          if (clicked && !clicked.closest(".misspelt")) return false;
          const position = clicked ? view.posAtDOM(clicked, 0) : view.state.selection.head;
          const [word] = key.getState(view.state)?.find(position, position) ?? [];
          if (!word) return false;
          event.preventDefault();
          attempt(() => offerCorrections(view, speller, word));
          return true;
        },
      },
    },
  });
}

/** Offers corrections for the misspelling at the caret or the next after it, going round to the top. */
export async function nextMisspelling(workspace: Workspace): Promise<void> {
  const view = [...views].find(({ state }) => state.doc === workspace.typingIn?.state.doc);
  if (!view) return announce("Open a scene to check its spelling.");
  if (workspace.project.state.project.settings.spelling === "off")
    return announce("Spelling is off in the project’s settings.");
  const speller = spellerOf(workspace.project);
  await learn(speller, view.state.doc);
  const { doc, selection } = view.state;
  const all = misspellings(speller, doc);
  const next = all.find(({ to }) => (selection.empty ? to >= selection.to : to > selection.to)) ?? all[0];
  if (!next) return announce("No misspellings were found in this scene.");
  view.focus();
  await offerCorrections(view, speller, next);
}
