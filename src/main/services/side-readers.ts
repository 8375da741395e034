import os from "node:os";
import type { EngineCalls } from "../../shared/calls/engine";
import type { BookInput } from "../../shared/calls/story";
import { best, sum } from "../../shared/lists";
import type { Ask, Job } from "../../shared/rpc";
import { type EngineProcess, restartable } from "./engine-process";

type Scene = BookInput["scenes"][number];
type Progress = { done: number; total: number };

export interface Sharing {
  /** How many processes may read at once. */
  processes: number;
  /** In characters: less than this is read sooner than the processes would start. */
  least: number;
}

const MOST_PROCESSES = 4;
const MEMORY_A_PROCESS = 1.5e9;
/** Typing starts a reading afresh, which should find its processes still there. */
const IDLE_MS = 3000;

function sharingHere(): Sharing {
  const cores = Number(process.env.THROUGHLINE_THREADS) || os.availableParallelism();
  return { processes: Math.min(cores, MOST_PROCESSES, Math.floor(os.totalmem() / MEMORY_A_PROCESS)), least: 150_000 };
}

const lengthOf = (scenes: Scene[]) => sum(scenes.map(({ text }) => text.length));

/**
 * Processes that read a new book into the index, a scene each at a time. Much of reading cannot use a second thread,
 * so a process a core is quicker than one process with them all. Whatever they leave unread, the main one reads.
 *
 * @param main Asks the process that follows the book.
 * @param start Starts an engine process that runs its models on one thread.
 */
export function sideReaders(main: Ask<EngineCalls>, start: () => EngineProcess, { processes, least } = sharingHere()) {
  const readers = Array.from({ length: processes }, () => restartable<EngineCalls>(start, IDLE_MS));
  /** The ids of the scenes that have been through here, so that an edit is not held up by a question about them. */
  const seen = new Set<string>();

  function isWorthSharing(scenes: Scene[]): boolean {
    const longest = best(scenes, ({ text }) => text.length)?.text.length ?? 0;
    return processes > 1 && lengthOf(scenes) >= Math.max(least, 2 * longest);
  }

  async function share(unread: Scene[], total: number, { signal, report }: Partial<Job<Progress>>): Promise<void> {
    const waiting = unread.values();
    let done = total - unread.length;
    const work = readers.map(async ({ ask }) => {
      for (const scene of waiting) {
        await ask("story.follow", { scenes: [scene] }, { signal });
        report?.({ done: ++done, total });
      }
    });
    await Promise.allSettled(work);
    signal?.throwIfAborted();
  }

  return {
    /** Resolves at once unless much of the book has never been read. The main process reads `first` meanwhile. */
    async read({ scenes, soFar, first }: BookInput, job: Partial<Job<Progress>> = {}): Promise<void> {
      if (soFar || !isWorthSharing(scenes.filter(({ id }) => !seen.has(id)))) return;
      const { signal } = job;
      const ids = new Set(await main("story.unread", { scenes }, { signal }));
      const unread = scenes.filter(({ id }) => ids.has(id) && id !== first);
      if (isWorthSharing(unread)) {
        const opening = ids.has(first ?? "") && main("story.follow", { scenes, first, soFar: true }, { signal });
        await Promise.all([opening, share(unread, scenes.length, job)]);
      }
      for (const { id } of scenes) seen.add(id);
    },
    stop: () => readers.forEach((reader) => reader.stop()),
  };
}
