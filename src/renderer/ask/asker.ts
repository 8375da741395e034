import { createStore } from "zustand";
import type { Answer, Findings, Passages } from "../../shared/ask";
import { ask } from "../bridge";
import { offsetAt, textOf } from "../editor";
import { chosenWriter } from "../models";
import { aboutScene, perWorkspace, type Workspace } from "../project";
import { whyStopped } from "../reader";

/** A question, and as much as has come back. */
export interface Inquiry {
  question: string;
  /** The id of the scene whose caret it stopped at. */
  upTo?: string;
  found?: Passages & Partial<Findings>;
  answer?: Answer;
  isBusy: boolean;
  problem?: string;
}

interface Asking {
  typed: string;
  isUpToHere: boolean;
  inquiry?: Inquiry;
}

/** Puts one question at a time to the book. The last stays while the writer looks at its passages. */
class Asker {
  readonly store = createStore<Asking>(() => ({ typed: "", isUpToHere: false }));
  private round?: AbortController;

  constructor(private readonly workspace: Workspace) {
    workspace.project.signal.addEventListener("abort", () => this.round?.abort());
  }

  async ask(): Promise<void> {
    const question = this.store.getState().typed.trim();
    this.round?.abort();
    if (!question) return this.store.setState({ inquiry: undefined });
    const { signal } = (this.round = new AbortController());
    const { upTo, ...about } = this.scope();
    this.store.setState({ inquiry: { question, upTo, isBusy: true } });
    const note = (news: Partial<Inquiry>) => {
      if (!signal.aborted) this.store.setState(({ inquiry }) => ({ inquiry: { ...inquiry!, ...news } }));
    };
    try {
      // A save that fails has its banner, and what is on disk can still be searched.
      await this.workspace.project.flush().catch(() => {});
      const found = await ask("book.ask", { ...about, question }, { signal, report: (found) => note({ found }) });
      note({ found });
      if (!found.exact && !found.scope?.asksWhatHappens && found.passages.length > 0)
        note({
          answer: await ask("story.answer", { question, excerpts: found.excerpts, ...chosenWriter() }, { signal }),
        });
    } catch (error) {
      note({ problem: whyStopped(error) });
    }
    note({ isBusy: false });
  }

  /** What has come back stays. */
  stop(): void {
    this.round?.abort();
    this.store.setState(({ inquiry }) => ({ inquiry: inquiry?.found && { ...inquiry, isBusy: false } }));
  }

  setUpToHere(isUpToHere: boolean): void {
    this.store.setState({ isUpToHere });
    if (this.store.getState().inquiry) void this.ask();
  }

  /** With "Up to here", the engine is told nothing of what follows the caret, so not even a name can give it away. */
  private scope() {
    const { project, scene } = this.workspace;
    const entry = scene && project.state.outline.get(scene.id);
    if (!this.store.getState().isUpToHere || !entry?.inBook)
      return { folder: project.folder, soFar: true, first: scene?.id, upTo: undefined };
    const { doc, selection } = scene!.state;
    const text = textOf(doc).slice(0, offsetAt(doc, selection.to));
    return { ...aboutScene(this.workspace, scene!, text), upTo: entry.item.id };
  }
}

export const askerOf = perWorkspace((workspace) => new Asker(workspace));
