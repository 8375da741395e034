/** Keeps each mark tied to its sentence as the book changes, and underlines it in the page. */
import { Decoration } from "prosemirror-view";
import { useEffect, useMemo } from "react";
import { createStore, useStore } from "zustand";
import { isSame } from "../../shared/mapping";
import { findAgain } from "../../shared/marked-words";
import { ask } from "../bridge";
import { rangeOf, textOf } from "../editor";
import { perWorkspace, type SceneDocument, useProject, useWorkspace, type Workspace } from "../project";
import { putMark } from "./edits";
import { type Plot, plotOf, type Starts } from "./plot";
import { labelOf } from "./wording";

/** In milliseconds. It is longer than the gap between two saves, so nothing is looked for while the writer types. */
const PAUSE = 1000;

/** These change with every word typed above a mark, so they are no reason to write to the project. */
const startsOf = perWorkspace(() => createStore<Starts>(() => new Map()));

export function currentPlot(workspace: Workspace): Plot {
  const { outline, project } = workspace.project.state;
  return plotOf(outline, project.threads, startsOf(workspace).getState());
}

export function usePlot(): Plot {
  const outline = useProject((state) => state.outline);
  const threads = useProject(({ project }) => project.threads);
  const starts = useStore(startsOf(useWorkspace()));
  return useMemo(() => plotOf(outline, threads, starts), [outline, threads, starts]);
}

const underlined = new WeakSet<SceneDocument>();

function underline(workspace: Workspace): void {
  const plot = currentPlot(workspace);
  for (const document of workspace.project.state.documents.values()) {
    const own = plot.marks.filter(({ scene, isLost }) => scene.item.id === document.id && !isLost);
    if (own.length === 0 && !underlined.delete(document)) continue;
    const { doc } = document.state;
    const texts = new Map([[document.id, textOf(doc)]]);
    const decorations = own.flatMap(({ mark }) => {
      const words = mark.words && findAgain(texts, { sceneId: document.id, words: mark.words })?.words;
      if (!words) return [];
      const { from, to } = rangeOf(doc, { start: words.start, end: words.start + words.text.length });
      return Decoration.inline(from, to, { class: "thread-mark", title: labelOf(mark, plot) });
    });
    if (own.length > 0) underlined.add(document);
    document.draw("marks", decorations);
  }
}

/** A mark whose words are lost is left as it was, so that it is found again if they come back. */
async function findMarks(workspace: Workspace, signal: AbortSignal): Promise<void> {
  const { project } = workspace;
  const sought = currentPlot(workspace).marks.flatMap(({ mark, scene }) =>
    mark.words && scene.inBook ? { mark, sceneId: scene.item.id, words: mark.words } : [],
  );
  if (sought.length === 0) return;
  await project.flush();
  const marked = sought.map(({ sceneId, words }) => ({ sceneId, words }));
  const found = await ask("book.marked", { folder: project.folder, marked }, { signal });
  signal.throwIfAborted();

  startsOf(workspace).setState(new Map(sought.map(({ mark }, at) => [mark.id, found[at]?.words.start ?? null])), true);
  sought.forEach(({ mark, sceneId, words }, at) => {
    const now = found[at];
    const hasChanged = now && !isSame(now, { sceneId, words: { ...words, start: now.words.start } });
    if (hasChanged) putMark(workspace, now.sceneId, { ...mark, words: now.words });
  });
  underline(workspace);
}

function keepMarks(workspace: Workspace): () => void {
  const { store } = workspace.project;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let round = new AbortController();
  let known = "";

  function stop(): void {
    clearTimeout(timer);
    round.abort();
  }
  function follow(isTextNew: boolean, isDocumentNew: boolean): void {
    const marked = [...store.getState().outline.values()].filter(({ item }) => item.marks.length > 0);
    const marks = JSON.stringify(marked.map(({ item, inBook }) => [item.id, inBook, item.marks]));
    const hasChanged = marks !== known;
    known = marks;
    if (hasChanged || isDocumentNew) underline(workspace);
    if (!hasChanged && !isTextNew) return;
    stop();
    const { signal } = (round = new AbortController());
    // After a failure the marks stay as they were, and are looked for again at the next change.
    timer = setTimeout(() => void findMarks(workspace, signal).catch(() => {}), PAUSE);
  }

  follow(true, true);
  const unsubscribe = store.subscribe(({ revision, outline, documents }, old) => {
    if (revision !== old.revision || outline !== old.outline || documents !== old.documents)
      follow(revision !== old.revision, documents !== old.documents);
  });
  return () => {
    unsubscribe();
    stop();
  };
}

/** For the room, so that it goes on in every view. */
export function useMarkKeeping(): void {
  const workspace = useWorkspace();
  useEffect(() => keepMarks(workspace), [workspace]);
}
