import { createStore, useStore } from "zustand";
import type { Calls } from "../../shared/calls";
import { type Ending, isShortStory, type Mood, type TreeSentence } from "../../shared/endings";
import type { InputOf } from "../../shared/rpc";
import { ask } from "../bridge";
import { openGoals } from "../goals";
import { chosenWriter } from "../models";
import { aboutScene, type Workspace, perWorkspace, useWorkspace } from "../project";
import { randomSeed } from "../suggestions";

type Story = InputOf<Calls["book.tree"]>;

interface Wishes {
  mood?: Mood;
  soThat?: string;
  /** A sentence of the tree. */
  leanOn?: number;
}

interface State {
  sceneId?: string;
  story?: Story;
  tree?: TreeSentence[];
  wishes: Wishes;
  /** What stands in the field for `soThat`, which counts from the next proposal. */
  typed: string;
  /** The latest proposals, best first, and those that came before them. */
  endings: Ending[];
  earlier: Ending[];
  /** The text of the ending that the writer has picked out. */
  chosen?: string;
  isWriting: boolean;
  error?: unknown;
}

const BLANK = { tree: undefined, endings: [], earlier: [], chosen: undefined, error: undefined };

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

/** The tree and the endings of one scene. They last while the writer is in another view, until the story changes. */
class Ender {
  readonly store = createStore<State>(() => ({ ...BLANK, wishes: {}, typed: "", isWriting: false }));
  private working = new AbortController();

  constructor(private readonly workspace: Workspace) {}

  open(sceneId: string): Promise<void> {
    return this.work(async (signal) => {
      if (sceneId !== this.state.sceneId) this.store.setState({ ...BLANK, sceneId, wishes: {}, typed: "" });
      const story = await storyOf(this.workspace, sceneId);
      const tree = await ask("book.tree", story, { signal });
      signal.throwIfAborted();
      if (JSON.stringify([story, tree]) !== JSON.stringify([this.state.story, this.state.tree]))
        this.store.setState({ ...BLANK, story, tree, wishes: { ...this.state.wishes, leanOn: undefined } });
      if (this.state.endings.length === 0) await this.propose(signal);
    });
  }

  /** Others than those seen, unless the writer has typed a new outcome. */
  more(): Promise<void> {
    const { sceneId, tree, endings, earlier, typed, wishes } = this.state;
    if (!tree) return sceneId ? this.open(sceneId) : Promise.resolve();
    if (typed.trim() !== (wishes.soThat ?? "")) return this.wish({});
    this.store.setState({ endings: [], earlier: [...endings, ...earlier], chosen: undefined });
    return this.work((signal) => this.propose(signal));
  }

  wish(changes: Wishes): Promise<void> {
    const { wishes, typed } = this.state;
    this.store.setState({ wishes: { ...wishes, ...changes, soThat: typed.trim() }, endings: [], earlier: [] });
    return this.more();
  }

  /** Keeps what has come so far. */
  stop(): void {
    this.working.abort();
    this.store.setState({ isWriting: false });
  }

  private get state(): State {
    return this.store.getState();
  }

  private async propose(signal: AbortSignal): Promise<void> {
    const { story, tree, wishes, earlier } = this.state;
    if (!story || !tree?.length) return;
    const seen = earlier.map(({ text }) => text);
    const input = { ...story, ...wishes, leanOn: tree[wishes.leanOn ?? -1], seen };
    // An ending that the writer has picked out stays, though better ones come.
    const report = (found: Ending[]) => {
      const { endings, chosen } = this.state;
      const kept = endings.filter(({ text }) => text === chosen && !found.some((one) => one.text === text));
      this.store.setState({ endings: [...found, ...kept] });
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

export const enderOf = perWorkspace((workspace) => new Ender(workspace));

export const useEnder = <Value>(select: (state: State) => Value) => useStore(enderOf(useWorkspace()).store, select);

/** The ending that is picked out, or else the best. */
export const useChosen = () =>
  useEnder(({ endings, earlier, chosen }) => {
    const all = [...endings, ...earlier];
    return all.find(({ text }) => text === chosen) ?? all[0];
  });
