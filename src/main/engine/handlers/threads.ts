import type { BookInput } from "../../../shared/calls/story";
import { findAgain } from "../../../shared/marked-words";
import type { Job } from "../../../shared/rpc";
import type { ProposedScene, SoughtThread, WordsInScene } from "../../../shared/threads";
import type { Resources } from "../resources";
import { proposeScenes, type Search } from "../revision/threads";
import { passages, readBook } from "./book";

/** It needs only the text, so it answers before the book has been read. */
export function markedWords({ scenes, marked }: BookInput & { marked: WordsInScene[] }): (WordsInScene | null)[] {
  const texts = new Map(scenes.map(({ id, text }) => [id, text]));
  return marked.map((one) => findAgain(texts, one));
}

export async function proposedScenes(
  resources: Resources,
  input: BookInput & { threads: SoughtThread[] },
  job: Job,
): Promise<ProposedScene[]> {
  const book = await readBook(resources, input, { signal: job.signal });
  const search: Search = (query, most) => passages(resources, { ...input, query, most }, job);
  const proposed: ProposedScene[] = [];
  for (const thread of input.threads) proposed.push(...(await proposeScenes(book, thread, search)));
  return proposed;
}
