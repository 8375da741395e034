import { z } from "zod";
import { createStore, useStore } from "zustand";
import type { Mood } from "../../shared/endings";
import { distinct } from "../../shared/lists";
import { LooseEnd, type Outcomes, ownThreadsIn, Resolution } from "../../shared/resolutions";
import { ask } from "../bridge";
import { openGoals } from "../goals";
import { chosenWriter } from "../models";
import { perWorkspace, type SceneDocument, useWorkspace, type Workspace } from "../project";
import { randomSeed } from "../suggestions";
import { listOf } from "./waiting";

/** The resolutions that wait with the scene at which the book stopped. They are saved with it. */
const WaitingResolutions = z
  .object({ looseEnds: listOf(LooseEnd), resolutions: listOf(Resolution), earlier: listOf(Resolution) })
  .catch({ looseEnds: [], resolutions: [], earlier: [] });
type WaitingResolutions = z.output<typeof WaitingResolutions>;

interface State extends WaitingResolutions {
  mood?: Mood;
  soThat: string;
  /** What is being waited for. The loose ends come first. */
  stage?: "reading" | "writing";
  error?: unknown;
}

/** The last scene that has any words. */
export function lastSceneOf(workspace: Workspace): string | undefined {
  const typed = (id: string) => workspace.project.state.documents.get(id)?.state.doc.textContent;
  return workspace.scenesOf("manuscript").findLast(({ id, words }) => words > 0 || typed(id))?.id;
}

/** Ways for the book to come out. They take minutes, so they come only when asked for, and go on in any view. */
class Resolver {
  readonly store = createStore<State>(() => ({ ...WaitingResolutions.parse(undefined), soThat: "" }));
  private working = new AbortController();
  private document?: SceneDocument;

  constructor(private readonly workspace: Workspace) {
    workspace.project.signal.addEventListener("abort", () => this.stop());
  }

  /** Shows what waits at the book's end, unless more is on its way. */
  async open(): Promise<void> {
    const sceneId = lastSceneOf(this.workspace);
    const document = sceneId === undefined ? undefined : await this.workspace.project.document(sceneId);
    if (this.state.stage) return;
    this.document = document;
    this.store.setState(WaitingResolutions.parse(document?.store.getState().waiting.resolutions));
  }

  /** Others than those on view, which move among the earlier ones when the first new one comes. */
  async propose(): Promise<void> {
    this.stop();
    const { signal } = (this.working = new AbortController());
    const error = await this.request(signal).catch((error: unknown) => error);
    if (!signal.aborted) this.store.setState({ stage: undefined, error });
  }

  /** Keeps what has come so far. */
  stop(): void {
    this.working.abort();
    this.store.setState({ stage: undefined });
  }

  /** Returns the way to bring them back. */
  discardEarlier(): () => void {
    const { document } = this;
    const { earlier: discarded } = this.state;
    this.keep({ earlier: [] });
    return () => {
      const waiting = WaitingResolutions.parse(document?.store.getState().waiting.resolutions);
      const earlier = [...waiting.earlier, ...discarded];
      document?.keepWaiting({ resolutions: { ...waiting, earlier } });
      if (document === this.document) this.store.setState({ earlier });
    };
  }

  private get state(): State {
    return this.store.getState();
  }

  private keep(changes: Partial<WaitingResolutions>): void {
    this.store.setState(changes);
    const { looseEnds, resolutions, earlier } = this.state;
    const isEmpty = resolutions.length + earlier.length === 0;
    this.document?.keepWaiting({ resolutions: isEmpty ? undefined : { looseEnds, resolutions, earlier } });
  }

  private async request(signal: AbortSignal): Promise<void> {
    const { workspace } = this;
    const { project } = workspace;
    await this.open();
    signal.throwIfAborted();
    this.store.setState({ stage: "reading", error: undefined });
    await project.flush();

    const { mood, soThat, resolutions: shown, earlier: older } = this.state;
    const sceneId = workspace.scenesOf("manuscript").at(-1)?.id ?? "";
    // The goals panel has followed these through the book already.
    const goals = openGoals(workspace, sceneId).story.map((goal) => ({ ...goal, isMarkedUnmet: true }));
    const wishes = { mood, soThat, seen: shown.map(({ text }) => text), seed: randomSeed(), ...chosenWriter() };
    const earlier = distinct([...shown, ...older], ({ text }) => text);
    const report = ({ looseEnds, resolutions }: Outcomes) => {
      if (signal.aborted) return;
      this.store.setState({ stage: "writing" });
      this.keep(resolutions.length > 0 ? { looseEnds, resolutions, earlier } : { looseEnds });
    };
    const input = { folder: project.folder, goals, threads: ownThreadsIn(project.state.project), ...wishes };
    report(await ask("book.resolutions", input, { signal, report }));
  }
}

export const resolverOf = perWorkspace((workspace) => new Resolver(workspace));

export const useResolutions = () => useStore(resolverOf(useWorkspace()).store);
