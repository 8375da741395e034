import { closeHistory } from "prosemirror-history";
import type { Transaction } from "prosemirror-state";
import { createStore } from "zustand";
import { spelledOut } from "../../shared/drafts";
import { Problem } from "../../shared/problem";
import type { DraftSentence } from "../../shared/story";
import { countWords } from "../../shared/words";
import { ask } from "../bridge";
import { insertPassage, offsetAt, positionAt, seamAt, textOf } from "../editor";
import { isForbidden, openGoals, readingOf } from "../goals";
import { type Workspace, perWorkspace, type SceneDocument } from "../project";
import { directionOf, suggesterOf, writingOn } from "../suggestions";
import { keepAlternative } from "./alternatives";
import { endOfAsked } from "./anchor";

/** A passage that is being written for a scene, or waits to be read. It is no part of the scene yet. */
export interface Passage {
  /** The scene's text when it was asked for. */
  asked: string;
  /** For a bridge, the text that it leads into. */
  following?: string;
  /** Its pace. */
  words?: number;
  /** `isForbidden` is for what must not happen. */
  goals: { id: string; text: string; sceneId: string | null; met: boolean; isForbidden: boolean }[];
  sentences: DraftSentence[];
  /** Set while it is being written. */
  writing?: AbortController;
  error?: unknown;
}

const wordsIn = (sentences: DraftSentence[]) => countWords(spelledOut(sentences));

class Drafter {
  /** By scene, so a passage stays with its own while the writer goes to others. */
  readonly store = createStore<Record<string, Passage | undefined>>(() => ({}));

  constructor(private readonly workspace: Workspace) {
    workspace.project.signal.addEventListener("abort", () =>
      Object.keys(this.store.getState()).forEach((id) => this.stop(id)),
    );
  }

  /** Writes on from the end of a scene to its goals or, if those are all met, to the story's. */
  async draft(document = this.workspace.scene): Promise<void> {
    if (!document) throw new Problem("Open a scene first, then draft to its goals.");
    const { words } = directionOf(this.workspace).getState();
    const { scene, story, forbidden } = this.goalsOf(document);
    const goals = scene.length > 0 ? scene : story;
    if (goals.length === 0 && !words) {
      this.workspace.showPanel("goals", "scene goal");
      throw new Problem("There is no open goal to write toward: add one that says who does what.");
    }
    await this.begin(document, { asked: textOf(document.state.doc), words, goals: [...goals, ...forbidden] });
  }

  /** Writes from the caret into the text that follows it. */
  async bridge(document = this.workspace.scene): Promise<void> {
    const { doc, selection } = document?.state ?? {};
    const [text, offset] = doc && selection ? [textOf(doc), offsetAt(doc, seamAt(doc, selection.to))] : ["", 0];
    if (!document || countWords(text.slice(offset)) === 0)
      throw new Problem("Put the caret in the gap, with the text to lead into after it.");
    const { words } = directionOf(this.workspace).getState();
    const [asked, following] = [text.slice(0, offset), text.slice(offset)];
    await this.begin(document, { asked, following, words, goals: this.goalsOf(document).forbidden });
  }

  /** Cuts a passage after so many sentences. */
  async keep(document: SceneDocument, passage: Passage, count: number, redraft: boolean): Promise<void> {
    const [sentences, dropped] = [passage.sentences.slice(0, count), passage.sentences.slice(count)];
    const lost = dropped.flatMap(({ meets = [] }) => meets);
    const goals = passage.goals.map((goal) => ({ ...goal, met: goal.met && !lost.includes(goal.id) }));
    this.stop(document.id);
    const kept = { ...passage, goals, sentences, writing: undefined, error: undefined };
    if (redraft) await this.write(document, kept);
    else this.store.setState({ [document.id]: kept });
  }

  /** Adds to a passage, toward the goals that it has not met. */
  async write(document: SceneDocument, { asked, following, words, goals, sentences }: Passage): Promise<void> {
    const { id } = document;
    this.stop(id);
    const writing = new AbortController();
    const { signal } = writing;
    const show = (more: DraftSentence[], rest: Partial<Passage>, alsoMet: string[] = []) => {
      const met = new Set([...alsoMet, ...more.flatMap(({ meets = [] }) => meets)]);
      const ticked = goals.map((goal) => ({ ...goal, met: goal.met || met.has(goal.id) }));
      if (signal.aborted) return;
      this.store.setState({
        [id]: { asked, following, words, goals: ticked, sentences: [...sentences, ...more], ...rest },
      });
    };

    show([], { writing });
    try {
      const input = {
        ...writingOn(this.workspace, document, sentences.length > 0 ? asked.trimEnd() + spelledOut(sentences) : asked),
        goals: goals.filter(({ met, isForbidden }) => isForbidden || !met),
        following,
        words: words && words > wordsIn(sentences) ? words - wordsIn(sentences) : undefined,
      };
      const draft = await ask("book.draft", input, { signal, report: (more) => show(more, { writing }) });
      const met = draft.goals.filter(({ met }) => met).map(({ id }) => id);
      show(draft.sentences, {}, met);
    } catch (error) {
      show(this.store.getState()[id]?.sentences.slice(sentences.length) ?? [], { error });
    }
  }

  /** Keeps what has been written so far. */
  stop(id: string): void {
    const passage = this.store.getState()[id];
    passage?.writing?.abort();
    this.store.setState({ [id]: passage?.sentences.length ? { ...passage, writing: undefined } : undefined });
  }

  discard(document: SceneDocument): void {
    this.stop(document.id);
    this.store.setState({ [document.id]: undefined });
    document.summon();
  }

  accept(document: SceneDocument, passage: Passage): void {
    const { project } = this.workspace;
    // A project's calls run in order, so the snapshot need not be awaited. A disk that refuses has its banner.
    project.flush().catch(() => {});
    ask("projects.rewrite", { folder: project.folder, reason: "Before adding a draft", scenes: [] }).catch(() => {});
    document.dispatch(this.insertion(document, passage));
    document.dispatch(closeHistory(document.state.tr));
    directionOf(this.workspace).setState({ instruction: "" });
    this.discard(document);
  }

  /** Keeps the scene as it would be with the passage, and leaves the page as it is. */
  setAside(document: SceneDocument, passage: Passage): void {
    keepAlternative(document, "Drafted to the goals", this.insertion(document, passage).doc);
    this.discard(document);
    this.workspace.showPanel("scene");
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

  private begin(document: SceneDocument, passage: Omit<Passage, "sentences">): Promise<void> {
    suggesterOf(this.workspace).dismiss();
    this.workspace.set({ view: "write", isAside: false });
    document.summon();
    return this.write(document, { ...passage, sentences: [] });
  }

  private insertion({ state }: SceneDocument, { asked, sentences, goals }: Passage): Transaction {
    const text = textOf(state.doc);
    const story = [text, ...goals.map((goal) => goal.text)].join("\n");
    const at = positionAt(state.doc, endOfAsked(asked, text) ?? text.length);
    return insertPassage(state, at, sentences, { quotes: this.workspace.project.state.project.settings.quotes, story });
  }
}

export const drafterOf = perWorkspace((workspace) => new Drafter(workspace));
