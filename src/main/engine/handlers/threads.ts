import type { BookInput } from "../../../shared/calls/story";
import { findAgain } from "../../../shared/marked-words";
import type { Job } from "../../../shared/rpc";
import type { ProposedScene, SoughtThread, WordsInScene } from "../../../shared/threads";
import { waiting } from "../models";
import type { Resources } from "../resources";
import { proposeScenes } from "../revision/threads";
import { searchOf } from "./ask";
import { readBook } from "./book";

/** It needs only the text, so it answers before the book has been read. */
export function markedWords({ scenes, marked }: BookInput & { marked: WordsInScene[] }): (WordsInScene | null)[] {
  const texts = new Map(scenes.map(({ id, text }) => [id, text]));
  return marked.map((one) => findAgain(texts, one));
}

export async function proposedScenes(
  resources: Resources,
  input: BookInput & { threads: SoughtThread[] },
  { signal }: Job,
): Promise<ProposedScene[]> {
  const book = await readBook(resources, input, { signal });
  const search = await searchOf(resources, book, waiting(signal));
  const proposed: ProposedScene[] = [];
  for (const thread of input.threads) {
    signal.throwIfAborted();
    proposed.push(...(await proposeScenes(book, thread, search)));
  }
  return proposed;
}
