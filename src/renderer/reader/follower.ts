import { createStore } from "zustand";
import type { Bible } from "../../shared/bible";
import { bookOf } from "../../shared/book";
import type { ProjectChanges } from "../../shared/calls/projects";
import type { CheckProgress, Continuity } from "../../shared/continuity";
import { messageOf, Problem } from "../../shared/problem";
import { ask } from "../bridge";
import { announce } from "../controls";
import { type Workspace, perWorkspace } from "../project";
import { setAsideAnchored, strikesAnchored } from "./anchoring";

/** In milliseconds. */
const WAIT = {
  /** Longer than the gap between two saves, so that nothing is read while the writer types. */
  pause: 1000,
  /** A reading that takes longer than this shows what it has so far, and again at every `between`. */
  first: 500,
  between: 4000,
};

export interface Progress {
  done: number;
  total: number;
}

export interface Following {
  phase: "reading" | "checking" | "done";
  /** Through the scenes, in this phase. */
  progress: Progress | null;
  /** Each stays until the next has come. */
  bible?: Bible;
  continuity?: Continuity;
  /** Goes up whenever the engine has something new to say of the book. */
  edition: number;
  problem: string | null;
}

export const whyStopped = (error: unknown) =>
  error instanceof Problem && ["engine-stopped", "engine-restarted"].includes(error.code)
    ? "The reader stopped. Your text is safe."
    : messageOf(error);

const UNCHECKED: Continuity = { findings: [], threads: [], isJudged: true, checked: 0, unchecked: 0, unreadable: [] };

const sleep = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));

/** Keeps the reader up with the saved book. It does nothing until something that the reader is told has changed. */
class Follower {
  readonly store = createStore<Following>(() => ({
    ...{ phase: "reading", progress: null },
    ...{ edition: 0, problem: null },
  }));
  private told = "";
  private timer?: ReturnType<typeof setTimeout>;
  private readying?: ReturnType<typeof setTimeout>;
  private round?: AbortController;
  private hasNamedLanguage = false;

  constructor(private readonly workspace: Workspace) {
    const { project, store } = workspace;
    project.store.subscribe((state, old) => {
      if (state.revision !== old.revision || state.project !== old.project) this.noticeChange(WAIT.pause);
    });
    store.subscribe(({ sceneId }, old) => {
      const { bible, phase } = this.store.getState();
      const isUnread = phase === "reading" && !bible?.scenes.some(({ id }) => id === sceneId);
      if (sceneId === old.sceneId) return;
      if (isUnread) this.readAfter(WAIT.first);
      else this.getReadyFor(sceneId);
    });
    project.signal.addEventListener("abort", () => {
      clearTimeout(this.timer);
      clearTimeout(this.readying);
      this.round?.abort();
    });
    this.noticeChange(WAIT.first);
  }

  /** Takes in a change without waiting for a pause, and starts a reader that has stopped. */
  readonly hurry = (): void => this.readAfter(0);

  /** Has the reader take up a scene that the writer has stayed in, so that the first edit is as quick as the rest. */
  private getReadyFor(sceneId: string | null): void {
    const { folder, signal } = this.workspace.project;
    clearTimeout(this.readying);
    this.readying = setTimeout(() => {
      const { phase, problem } = this.store.getState();
      // A failure shows in the next round.
      if (sceneId && phase !== "reading" && !problem)
        ask("book.follow", { folder, first: sceneId }, { signal }).catch(() => {});
    }, WAIT.first);
  }

  /** Stores where the reader has found the corrections' sentences, unless anything has changed since it was asked. */
  private anchor(changes: ProjectChanges | undefined, signal: AbortSignal): void {
    if (!changes || signal.aborted || this.timer !== undefined) return;
    this.workspace.project.editProject(changes);
    this.hurry();
  }

  private describe(): string {
    const { revision, project } = this.workspace.project.state;
    const scenes = this.workspace.scenesOf("manuscript").map(({ id, telling }) => [id, telling]);
    return JSON.stringify([revision, scenes, bookOf(project, [])]);
  }

  private noticeChange(wait: number): void {
    const told = this.describe();
    if (told !== this.told) this.readAfter(wait);
    this.told = told;
  }

  private readAfter(wait: number): void {
    if (this.workspace.project.signal.aborted) return;
    clearTimeout(this.timer);
    // A first reading goes on under the typing. What follows one would only be out of date.
    if (this.store.getState().phase === "checking") this.round?.abort();
    this.store.setState(({ phase, progress }) => ({
      phase: "reading",
      progress: phase === "reading" ? progress : null,
    }));
    this.timer = setTimeout(() => void this.start(), wait);
  }

  private async start(): Promise<void> {
    const { project } = this.workspace;
    // A save that fails has its banner, and what is on disk can still be read.
    await project.flush().catch(() => {});
    if (project.signal.aborted) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.round?.abort();
    const { signal } = (this.round = new AbortController());
    this.store.setState({ phase: "reading", problem: null });
    try {
      await this.read(signal);
      if (this.timer === undefined) await this.check(signal);
    } catch (error) {
      if (signal.aborted) return;
      this.round.abort();
      this.store.setState({ phase: "done", progress: null, problem: whyStopped(error) });
    }
  }

  private async read(signal: AbortSignal): Promise<void> {
    const { folder } = this.workspace.project;
    const first = this.workspace.state.sceneId ?? undefined;
    const reading = ask("book.follow", { folder, first }, { signal, report: this.report }).then(() => true);
    for (let wait = WAIT.first, isDone = false; !isDone; wait = WAIT.between) {
      isDone = (await Promise.race([reading, sleep(wait)])) ?? false;
      const bible = await ask("book.bible", { folder, soFar: true }, { signal });
      this.store.setState(({ edition }) => ({ bible, edition: edition + 1 }));
      this.nameLanguage(bible);
      if (isDone) this.anchor(strikesAnchored(this.workspace.project.state.project, bible), signal);
    }
  }

  private async check(signal: AbortSignal): Promise<void> {
    this.store.setState({ phase: "checking", progress: null });
    const continuity = await ask(
      "book.check",
      { folder: this.workspace.project.folder, first: this.workspace.state.sceneId ?? undefined },
      { signal, report: this.showFound },
    );
    this.store.setState({ phase: "done", progress: null, continuity });
    this.anchor(setAsideAnchored(this.workspace.project.state.project, continuity.findings), signal);
  }

  /** Findings appear as the check goes. Those of the last check stay in the scenes that this one has not come to. */
  private readonly showFound = ({ soFar, ...progress }: CheckProgress): void => {
    this.report(progress);
    if (!soFar) return;
    const waiting = new Set(soFar.waiting);
    const fresh = new Set(soFar.findings.map(({ id }) => id));
    this.store.setState(({ continuity = UNCHECKED }) => {
      const kept = continuity.findings.filter(({ id, later }) => waiting.has(later.sceneId) && !fresh.has(id));
      return { continuity: { ...continuity, findings: [...soFar.findings, ...kept] } };
    });
  };

  /** An edit's one scene is not worth a count. */
  private readonly report = (progress: Progress): void =>
    this.store.setState({ progress: progress.total - progress.done > 1 ? progress : null });

  private nameLanguage({ scenes }: Bible): void {
    if (this.hasNamedLanguage || scenes.every(({ isEnglish }) => isEnglish)) return;
    this.hasNamedLanguage = true;
    announce("The reader knows only English, so it skips scenes in another language. They are saved as usual.");
  }
}

export const followerOf = perWorkspace((workspace) => new Follower(workspace));
