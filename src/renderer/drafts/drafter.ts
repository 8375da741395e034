import { closeHistory } from "prosemirror-history";
import type { Transaction } from "prosemirror-state";
import { createStore } from "zustand";
import { spelledOut } from "../../shared/drafts";
import { Problem } from "../../shared/problem";
import { newId } from "../../shared/project";
import type { DraftSentence } from "../../shared/story";
import { countWords } from "../../shared/words";
import { ask } from "../bridge";
import { announce } from "../controls";
import { insertPassage, offsetAt, positionAt, seamAt, textOf } from "../editor";
import { isForbidden, openGoals, questionOf, readingOf } from "../goals";
import { type Workspace, perWorkspace, type SceneDocument } from "../project";
import { directionOf, suggesterOf, writingOn } from "../suggestions";
import { keepAlternative } from "./alternatives";
import { anchorAfter, around, placeOf } from "./anchor";
import { freeName } from "./naming";
import { byParagraph, keepPassages, type Passage, removePassages } from "./passages";

/** What a scene's card is doing. The passages themselves are kept by the scene. */
export interface Drafting {
  /** The passage in view, if it is not the latest. */
  shownId?: string;
  /** The last that was asked for, as far as it has come. The scene keeps it only once it has something new. */
  attempt?: Passage;
  /** Set while that is being written. */
  writing?: AbortController;
  /** The words of a paragraph that is being written. They are shown, and never kept. */
  forming?: DraftSentence;
  error?: unknown;
}

const wordsIn = (sentences: DraftSentence[]) => countWords(spelledOut(sentences));

/** Nothing new takes the place of a passage that waits. Only the writer takes one or discards it. */
class Drafter {
  /** By scene, so the writing goes on while the writer is in another. */
  readonly store = createStore<Record<string, Drafting | undefined>>(() => ({}));

  constructor(private readonly workspace: Workspace) {
    workspace.project.signal.addEventListener("abort", () =>
      Object.keys(this.store.getState()).forEach((id) => this.stop(id)),
    );
  }

  /** Writes on from the end of a scene to its goals or, if those are all met, to the story's. */
  async draft(document = this.workspace.scene, series = newId()): Promise<void> {
    if (!document) throw new Problem("Open a scene first, then draft to its goals.");
    const { words } = directionOf(this.workspace).getState();
    const { scene, story, forbidden } = this.goalsOf(document);
    const goals = scene.length > 0 ? scene : story;
    if (goals.length === 0 && !words) {
      const isAsked = this.hasQuestion(document);
      this.workspace.showPanel("goals", isAsked ? null : "scene goal");
      if (isAsked) throw new Problem("Answer “Met here?” first: the goal that is left may be met already.");
      throw new Problem("There is no open goal to write toward: add one that says who does what.");
    }
    const anchor = anchorAfter(textOf(document.state.doc));
    await this.begin(document, { series, anchor, isBridge: false, words, goals: [...goals, ...forbidden] });
  }

  /** Writes from the caret into the text that follows it. */
  async bridge(document = this.workspace.scene): Promise<void> {
    const { doc, selection } = document?.state ?? {};
    const [text, offset] = doc && selection ? [textOf(doc), offsetAt(doc, seamAt(doc, selection.to))] : ["", 0];
    if (!document || countWords(text.slice(offset)) === 0)
      throw new Problem("Put the caret in the gap, with the text to lead into after it.");
    const { words } = directionOf(this.workspace).getState();
    const anchor = anchorAfter(text.slice(0, offset));
    const goals = this.goalsOf(document).forbidden;
    await this.begin(document, { series: newId(), anchor, isBridge: true, words, goals });
  }

  tryAnother(document: SceneDocument, passage: Passage): Promise<void> {
    return passage.isBridge ? this.keep(document, passage, 0, true) : this.draft(document, passage.series);
  }

  /** Makes another try out of a passage's first sentences. */
  async keep(document: SceneDocument, passage: Passage, count: number, redraft: boolean): Promise<void> {
    const lost = passage.sentences.slice(count).flatMap(({ meets = [] }) => meets);
    const goals = passage.goals.map((goal) => ({ ...goal, met: goal.met && !lost.includes(goal.id) }));
    const kept = { ...passage, id: newId(), goals, sentences: passage.sentences.slice(0, count) };
    if (redraft) return this.write(document, kept);
    keepPassages(document, kept);
    this.show(document.id, kept);
  }

  /** Adds to a passage, toward the goals that it has not met. */
  async write(document: SceneDocument, passage: Passage): Promise<void> {
    const { anchor, isBridge, words, goals, sentences } = passage;
    this.stop(document.id);
    const writing = new AbortController();
    const { signal } = writing;
    const set = (drafting: Drafting) => this.store.setState({ [document.id]: { shownId: passage.id, ...drafting } });
    let attempt = passage;
    const report = (more: DraftSentence[], alsoMet: string[] = []) => {
      if (signal.aborted) return;
      if (more.at(-1)?.isForming) return set({ attempt, writing, forming: more.at(-1) });
      const met = new Set([...alsoMet, ...more.flatMap(({ meets = [] }) => meets)]);
      const ticked = goals.map((goal) => ({ ...goal, met: goal.met || met.has(goal.id) }));
      attempt = { ...passage, goals: ticked, sentences: [...sentences, ...more] };
      if (wordsIn(more) > 0) keepPassages(document, attempt);
      set({ attempt, writing });
    };

    report([]);
    try {
      const { before, after } = around(anchor, textOf(document.state.doc));
      const soFar = sentences.length > 0 ? before.trimEnd() + spelledOut(sentences) : before;
      const input = {
        ...writingOn(this.workspace, document, soFar),
        goals: goals.filter(({ met, isForbidden }) => isForbidden || !met),
        following: isBridge ? after : undefined,
        words: words && words > wordsIn(sentences) ? words - wordsIn(sentences) : undefined,
      };
      const draft = await ask("book.draft", input, { signal, report });
      const met = draft.goals.filter(({ met }) => met).map(({ id }) => id);
      report(draft.sentences, met);
      if (!signal.aborted) set({ attempt });
    } catch (error) {
      if (!signal.aborted) set({ attempt, error });
    }
  }

  /** Keeps what has been written so far. */
  stop(sceneId: string): void {
    const { writing, shownId } = this.store.getState()[sceneId] ?? {};
    writing?.abort();
    this.store.setState({ [sceneId]: { shownId } });
  }

  show(sceneId: string, passage: Passage): void {
    this.stop(sceneId);
    this.store.setState({ [sceneId]: { shownId: passage.id } });
  }

  discard(document: SceneDocument, passage: Passage): void {
    const tries = this.putAway(document, passage);
    if (tries.length === 0) return;
    const message = tries.length > 1 ? `The draft’s ${tries.length} tries are discarded.` : "The draft is discarded.";
    announce(message, { action: { label: "Undo", run: () => keepPassages(document, ...tries) } });
  }

  accept(document: SceneDocument, passage: Passage): void {
    const { project } = this.workspace;
    // A project's calls run in order, so the snapshot need not be awaited. A disk that refuses has its banner.
    project.flush().catch(() => {});
    ask("projects.rewrite", { folder: project.folder, reason: "Before adding a draft", scenes: [] }).catch(() => {});
    document.dispatch(this.insertion(document, passage));
    document.dispatch(closeHistory(document.state.tr));
    directionOf(this.workspace).setState({ instruction: "" });
    this.putAway(document, passage);
  }

  /** Keeps the scene as it would be with the passage, and leaves the page as it is. */
  setAside(document: SceneDocument, passage: Passage): void {
    const name = freeName(passage.isBridge ? "Bridge" : "Draft", document.content.drafts);
    keepAlternative(document, name, this.insertion(document, passage).doc);
    this.stop(document.id);
    removePassages(document, ({ id }) => id === passage.id);
    document.summon();
    this.workspace.showPanel("scene");
  }

  private putAway(document: SceneDocument, passage: Passage): Passage[] {
    this.stop(document.id);
    document.summon();
    return removePassages(document, ({ series }) => series === passage.series);
  }

  private hasQuestion({ id }: SceneDocument): boolean {
    const { states } = readingOf(this.workspace).getState();
    const { project, outline } = this.workspace.project.state;
    return [...(outline.get(id)?.item.goals ?? []), ...project.goals].some((goal) => questionOf(goal, states[goal.id]));
  }

  private goalsOf(document: SceneDocument) {
    const { states } = readingOf(this.workspace).getState();
    const { scene, story } = openGoals(this.workspace, document.id);
    const among = (goals: typeof scene, forbidden: boolean) =>
      goals
        .filter(({ id }) => isForbidden(states[id]) === forbidden)
        .map((goal) => ({ ...goal, met: forbidden, isForbidden: forbidden }));
    return { scene: among(scene, false), story: among(story, false), forbidden: among([...scene, ...story], true) };
  }

  private begin(document: SceneDocument, passage: Omit<Passage, "id" | "sentences">): Promise<void> {
    suggesterOf(this.workspace).dismiss();
    this.workspace.set({ view: "write", isAside: false });
    document.summon();
    return this.write(document, { ...passage, id: newId(), sentences: [] });
  }

  private insertion({ state }: SceneDocument, { anchor, sentences, goals }: Passage): Transaction {
    const text = textOf(state.doc);
    const story = [text, ...goals.map((goal) => goal.text)].join("\n");
    const at = positionAt(state.doc, placeOf(anchor, text) ?? text.length);
    const { quotes } = this.workspace.project.state.project.settings;
    return insertPassage(state, at, byParagraph(sentences), { quotes, story });
  }
}

export const drafterOf = perWorkspace((workspace) => new Drafter(workspace));
