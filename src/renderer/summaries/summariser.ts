import { createStore } from "zustand";
import type { Item } from "../../shared/project";
import { ask } from "../bridge";
import { announce } from "../controls";
import { chosenWriter } from "../models";
import { perWorkspace, type Workspace } from "../project";
import { whyStopped } from "../reader";
import { isOutdated, scenesSummedIn } from "./versions";

interface Summarising {
  /** The ids of the scenes and chapters that are still to do, the one in hand first. */
  waiting: string[];
  done: number;
  problem: string | null;
}

/** Drafts synopses one at a time, whichever view is open, and keeps each as it comes. */
class Summariser {
  readonly store = createStore<Summarising>(() => ({ waiting: [], done: 0, problem: null }));
  private round?: AbortController;

  constructor(private readonly workspace: Workspace) {
    workspace.project.signal.addEventListener("abort", () => this.stop());
  }

  /** They go before any that are waiting. */
  add(ids: string[]): void {
    const wanted = ids.filter((id) => this.workspace.project.state.outline.get(id)?.inBook);
    this.store.setState(({ waiting }) => ({
      waiting: [...new Set([...waiting.slice(0, 1), ...wanted, ...waiting])],
      problem: null,
    }));
    if (!this.round) void this.work();
  }

  /** Those with no synopsis of the writer's own, and no generated one that is up to date. A chapter follows its scenes. */
  async addAll(): Promise<void> {
    const { project } = this.workspace;
    await project.flush();
    const versions = await ask("book.versions", { folder: project.folder });
    const hasLargeWriter = await ask("story.hasLargeWriter", chosenWriter());
    const isDone = (item: Item) =>
      item.summary && !isOutdated(item, versions) && !(item.summary.isExtract && hasLargeWriter);
    const inOrder = (items: Item[]): Item[] => items.flatMap((item) => [...inOrder(item.children), item]);
    const wanted = inOrder(project.state.project.manuscript)
      .filter((item) => item.kind === "scene" || (item.kind === "chapter" && scenesSummedIn(item).length > 1))
      .filter((item) => project.state.outline.get(item.id)?.inBook && item.words > 0)
      .filter((item) => !item.synopsis.trim() && !isDone(item));
    if (wanted.length === 0) announce("Every scene that has text has a synopsis.");
    else this.add(wanted.map(({ id }) => id));
  }

  stop(): void {
    this.round?.abort();
    this.round = undefined;
    this.store.setState({ waiting: [], done: 0 });
  }

  private async work(): Promise<void> {
    const { signal } = (this.round = new AbortController());
    try {
      for (let id; (id = this.store.getState().waiting[0]);) {
        await this.summarise(id, signal);
        this.store.setState(({ waiting, done }) => ({ waiting: waiting.slice(1), done: done + 1 }));
      }
    } catch (error) {
      if (signal.aborted) return;
      this.store.setState({ problem: whyStopped(error) });
    }
    this.stop();
  }

  private async summarise(id: string, signal: AbortSignal): Promise<void> {
    const { project } = this.workspace;
    // A chapter's is made from its scenes' synopses, as they are saved.
    await project.flush();
    const entry = project.state.outline.get(id);
    const ids = entry?.inBook ? scenesSummedIn(entry.item) : [];
    const summary =
      ids.length > 0 && (await ask("book.summary", { folder: project.folder, ids, ...chosenWriter() }, { signal }));
    signal.throwIfAborted();
    if (summary && project.state.outline.has(id)) project.edit(id, { summary: summary.text ? summary : null });
  }
}

export const summariserOf = perWorkspace((workspace) => new Summariser(workspace));
