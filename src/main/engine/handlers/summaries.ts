import type { BookInput } from "../../../shared/calls/story";
import { Problem } from "../../../shared/problem";
import type { Job } from "../../../shared/rpc";
import { type Summary, versionOf, versionOfAll } from "../../../shared/summaries";
import { background } from "../models";
import type { Resources } from "../resources";
import { draftSynopsis, extractOf, joinSynopses, type Summariser } from "../revision/summaries";
import { answerOf } from "../writer";
import { authorFor, isLargeWriter, type WriterChoice } from "./author";
import { readBook } from "./book";
import type { WritingQueue } from "./writing-queue";

/** Each request takes a turn of its own, and gives way to whatever the writer waits for. */
async function summariserFor(resources: Resources, choice: WriterChoice, writing: WritingQueue, signal: AbortSignal) {
  const authorUntil = (stop: AbortSignal) => authorFor(resources, choice, background(stop));
  const author = await writing.whenIdle(signal, authorUntil);
  return {
    room: author.room,
    tokensIn: (text) => author.tokensIn(text),
    answer: (task) => writing.whenIdle(signal, async (stop) => answerOf(await authorUntil(stop), task)),
  } satisfies Summariser;
}

/** Of one scene, or of a chapter's scenes together. A chapter's is made from the synopses that its scenes have. */
export async function summary(
  resources: Resources,
  writing: WritingQueue,
  input: BookInput & WriterChoice & { ids: string[] },
  { signal }: Job,
): Promise<Summary> {
  const book = await readBook(resources, input, { signal });
  const scenes = book.scenes.filter(({ id }) => input.ids.includes(id));
  if (scenes.length === 0) throw new Problem("That scene is no longer in the book.", "stale");
  const version = versionOfAll(scenes.map(({ text }) => versionOf(text)));

  if (isLargeWriter(resources, input) && scenes.some(({ length }) => length > 0)) {
    const summariser = await summariserFor(resources, input, writing, signal);
    const synopses: string[] = [];
    for (const { id, text, told } of scenes) {
      const given = scenes.length > 1 ? input.scenes.find((scene) => scene.id === id)?.synopsis : undefined;
      synopses.push(given ?? (await draftSynopsis(summariser, text, told.person === "first" ? told.character : null)));
    }
    const text = await joinSynopses(summariser, synopses);
    if (text) return { text, version, isExtract: false };
  }
  return { text: extractOf(book, scenes), version, isExtract: true };
}
