import { closeHistory } from "prosemirror-history";
import type { Transaction } from "prosemirror-state";
import { createStore } from "zustand";
import { Problem } from "../../shared/problem";
import { BLOCK_GAP } from "../../shared/prose";
import type { DraftSentence } from "../../shared/story";
import { ask } from "../bridge";
import { insertPassage, positionAt, textOf } from "../editor";
import { openGoals } from "../goals";
import { chosenWriter } from "../models";
import { aboutScene, type Desk, perDesk, type SceneDocument } from "../project";
import { randomSeed, suggesterOf } from "../suggestions";
import { keepAlternative } from "./alternatives";
import { endOfAsked } from "./anchor";

/** A passage that is being written for a scene, or waits to be read. It is no part of the scene yet. */
export interface Passage {
  /** The scene's text when it was asked for. */
  asked: string;
  goals: { id: string; text: string; sceneId: string | null; met: boolean }[];
  sentences: DraftSentence[];
  /** Set while it is being written. */
  writing?: AbortController;
  error?: unknown;
}

export const spelledOut = (sentences: DraftSentence[]) =>
  sentences.map(({ text, startsParagraph }) => (startsParagraph ? BLOCK_GAP : " ") + text).join("");

class Drafter {
  /** By scene, so a passage stays with its own while the writer goes to others. */
  readonly store = createStore<Record<string, Passage | undefined>>(() => ({}));

  constructor(private readonly desk: Desk) {
    desk.project.signal.addEventListener("abort", () =>
      Object.keys(this.store.getState()).forEach((id) => this.stop(id)),
    );
  }

  /** Writes on from the end of a scene to its goals or, if those are all met, to the story's. */
  async draft(document = this.desk.scene): Promise<void> {
    if (!document) throw new Problem("Open a scene first, then draft to its goals.");
    const { scene, story } = openGoals(this.desk, document.id);
    const goals = (scene.length > 0 ? scene : story).map((goal) => ({ ...goal, met: false }));
    if (goals.length === 0) {
      this.desk.showPanel("goals", "scene goal");
      throw new Problem("There is no open goal to write toward: add one that says who does what.");
    }
    suggesterOf(this.desk).dismiss();
    this.desk.set({ view: "write", isAside: false });
    document.summon();
    await this.write(document, { asked: textOf(document.state.doc), goals, sentences: [] });
  }

  /** Adds to a passage, toward the goals that it has not met. */
  async write(document: SceneDocument, { asked, goals, sentences }: Passage): Promise<void> {
    const { id } = document;
    this.stop(id);
    const writing = new AbortController();
    const { signal } = writing;
    const show = (more: DraftSentence[], rest: Partial<Passage>, alsoMet: string[] = []) => {
      const met = new Set([...alsoMet, ...more.flatMap(({ meets = [] }) => meets)]);
      const ticked = goals.map((goal) => ({ ...goal, met: goal.met || met.has(goal.id) }));
      if (signal.aborted) return;
      this.store.setState({ [id]: { asked, goals: ticked, sentences: [...sentences, ...more], ...rest } });
    };

    show([], { writing });
    try {
      const book = aboutScene(this.desk, document, asked + spelledOut(sentences));
      const input = { ...book, goals: goals.filter(({ met }) => !met), seed: randomSeed(), model: chosenWriter() };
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
    const { project } = this.desk;
    // A project's calls run in order, so the snapshot need not be awaited. A disk that refuses has its banner.
    project.flush().catch(() => {});
    ask("projects.rewrite", { folder: project.folder, reason: "Before adding a draft", scenes: [] }).catch(() => {});
    document.dispatch(this.insertion(document, passage));
    document.dispatch(closeHistory(document.state.tr));
    this.discard(document);
  }

  /** Keeps the scene as it would be with the passage, and leaves the page as it is. */
  setAside(document: SceneDocument, passage: Passage): void {
    keepAlternative(document, "Drafted to the goals", this.insertion(document, passage).doc);
    this.discard(document);
    this.desk.showPanel("scene");
  }

  private insertion({ state }: SceneDocument, { asked, sentences, goals }: Passage): Transaction {
    const text = textOf(state.doc);
    const story = [text, ...goals.map((goal) => goal.text)].join("\n");
    const at = positionAt(state.doc, endOfAsked(asked, text) ?? text.length);
    return insertPassage(state, at, sentences, { quotes: this.desk.project.state.project.settings.quotes, story });
  }
}

export const drafterOf = perDesk((desk) => new Drafter(desk));
