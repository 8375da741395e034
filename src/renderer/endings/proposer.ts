import { str as checksum } from "crc-32";
import { createStore, useStore } from "zustand";
import type { Calls } from "../../shared/calls";
import { type Ending, isShortStory, type Mood, type TreeSentence } from "../../shared/endings";
import type { InputOf } from "../../shared/rpc";
import { ask } from "../bridge";
import { announce } from "../controls";
import { openGoals } from "../goals";
import { chosenWriter } from "../models";
import { aboutScene, type Workspace, perWorkspace, type SceneDocument, useWorkspace } from "../project";
import { randomSeed } from "../suggestions";
import { type Proposal, WaitingEndings } from "./waiting";

type Story = InputOf<Calls["book.tree"]>;

interface Wishes {
  mood?: Mood;
  soThat?: string;
  /** A sentence of the tree. */
  leanOn?: number;
}

interface State extends WaitingEndings {
  sceneId?: string;
  story?: Story;
  tree?: TreeSentence[];
  wishes: Wishes;
  /** What stands in the field for `soThat`, which counts from the next proposal. */
  typed: string;
  /** The text of the ending that the writer has picked out. */
  chosen?: string;
  isWriting: boolean;
  error?: unknown;
}

const BLANK = { tree: undefined, told: 0, endings: [], earlier: [], chosen: undefined, error: undefined };

export const isShort = (workspace: Workspace) =>
  isShortStory(workspace.scenesOf("manuscript").map(({ words }) => words));

/** A short story up to the end of this scene, or in anything longer the scene alone. */
async function storyOf(workspace: Workspace, sceneId: string): Promise<Story> {
  const { project } = workspace;
  const goals = Object.values(openGoals(workspace, sceneId)).flat();
  const lastAlone = !isShort(workspace);
  await project.flush();
  return { ...aboutScene(workspace, await project.document(sceneId)), soFar: lastAlone, lastAlone, goals };
}

const without = (list: Proposal[], others: Ending[]) =>
  list.filter(({ text }) => !others.some((other) => other.text === text));

/** The tree and the endings of one scene. An ending stays, among the earlier ones, until it is used or discarded. */
class EndingProposer {
  readonly store = createStore<State>(() => ({ ...BLANK, wishes: {}, typed: "", isWriting: false }));
  private working = new AbortController();
  private document?: SceneDocument;
  /** The endings that have been proposed for the story and the wishes as they now stand. */
  private seen: string[] = [];

  constructor(private readonly workspace: Workspace) {}

  open(sceneId: string): Promise<void> {
    return this.work(async (signal) => {
      if (sceneId !== this.state.sceneId) {
        this.document = undefined;
        this.seen = [];
        this.store.setState({ ...BLANK, sceneId, wishes: {}, typed: "" });
      }
      const document = await this.workspace.project.document(sceneId);
      const story = await storyOf(this.workspace, sceneId);
      const tree = await ask("book.tree", story, { signal });
      signal.throwIfAborted();
      const told = checksum(tree.map(({ text }) => text).join("\n"));
      const waiting = WaitingEndings.parse(document.store.getState().waiting.endings);
      const leanOn = told === this.state.told ? this.state.wishes.leanOn : undefined;
      this.document = document;
      this.store.setState({ ...waiting, story, tree, told, wishes: { ...this.state.wishes, leanOn } });
      if (told !== waiting.told) this.startAfresh();
      if (this.state.endings.length === 0) await this.propose(signal);
    });
  }

  /** Others than those seen, unless the writer has typed a new outcome. */
  more(): Promise<void> {
    const { sceneId, tree, endings, typed, wishes } = this.state;
    if (!tree) return sceneId ? this.open(sceneId) : Promise.resolve();
    if (typed.trim() !== (wishes.soThat ?? "")) return this.wish({});
    this.seen.push(...endings.map(({ text }) => text));
    this.makeRoom();
    return this.work((signal) => this.propose(signal));
  }

  wish(changes: Wishes): Promise<void> {
    const { wishes, typed } = this.state;
    this.store.setState({ wishes: { ...wishes, ...changes, soThat: typed.trim() } });
    this.startAfresh();
    return this.more();
  }

  /** For one that has gone into the scene. Says whether it was still waiting, so that none goes in twice. */
  take(ending: Ending): boolean {
    const { endings, earlier } = this.state;
    this.stop();
    this.keep({ endings: without(endings, [ending]), earlier: without(earlier, [ending]) });
    return [...endings, ...earlier].some(({ text }) => text === ending.text);
  }

  discardEarlier(): void {
    const { earlier: discarded } = this.state;
    const { document } = this;
    if (!document) return;
    this.keep({ earlier: [] });
    const run = () => {
      const waiting = WaitingEndings.parse(document.store.getState().waiting.endings);
      const earlier = [...waiting.earlier, ...without(discarded, [...waiting.endings, ...waiting.earlier])];
      document.keepWaiting({ endings: { ...waiting, earlier } });
      if (document.id === this.state.sceneId) this.store.setState({ earlier });
    };
    announce("The earlier endings are discarded.", { action: { label: "Undo", run } });
  }

  /** Keeps what has come so far. */
  stop(): void {
    this.working.abort();
    this.store.setState({ isWriting: false });
  }

  private get state(): State {
    return this.store.getState();
  }

  private keep(changes: Partial<WaitingEndings>): void {
    this.store.setState(changes);
    const { told, endings, earlier } = this.state;
    this.document?.keepWaiting({
      endings: endings.length + earlier.length > 0 ? { told, endings, earlier } : undefined,
    });
  }

  private makeRoom(): void {
    const { endings, earlier } = this.state;
    this.store.setState({ chosen: undefined });
    this.keep({ endings: [], earlier: [...endings, ...earlier] });
  }

  private startAfresh(): void {
    this.seen = [];
    this.makeRoom();
  }

  private async propose(signal: AbortSignal): Promise<void> {
    const { story, tree, wishes, earlier } = this.state;
    if (!story || !tree?.length) return;
    const input = { ...story, ...wishes, leanOn: tree[wishes.leanOn ?? -1], seen: this.seen };
    const openGoals = (story.goals ?? []).map(({ id }) => id);
    const report = (found: Ending[]) => {
      if (signal.aborted) return;
      const { endings, chosen } = this.state;
      // An ending that the writer has picked out stays, though better ones come. So does one that was waiting before.
      const picked = without(endings, found).filter(({ text }) => text === chosen);
      const latest = [...found.map((ending) => ({ ...ending, openGoals })), ...picked];
      const again = endings.filter(({ text }) => earlier.some((one) => one.text === text));
      this.keep({ endings: latest, earlier: without([...again, ...this.state.earlier], latest) });
    };
    report(await ask("book.endings", { ...input, seed: randomSeed(), ...chosenWriter() }, { signal, report }));
  }

  private async work(task: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.working.abort();
    const { signal } = (this.working = new AbortController());
    this.store.setState({ isWriting: true, error: undefined });
    const error = await task(signal).catch((error: unknown) => error);
    if (!signal.aborted) this.store.setState({ isWriting: false, error });
  }
}

export const endingProposerOf = perWorkspace((workspace) => new EndingProposer(workspace));

export const useProposals = <Value>(select: (state: State) => Value) =>
  useStore(endingProposerOf(useWorkspace()).store, select);

/** The ending that is picked out, or else the best. */
export const useChosen = () =>
  useProposals(({ endings, earlier, chosen }) => {
    const all = [...endings, ...earlier];
    return all.find(({ text }) => text === chosen) ?? all[0];
  });
