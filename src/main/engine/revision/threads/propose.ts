/** Further scenes for a thread, from the passages that a search for it finds. */
import { best, grouped, sum } from "../../../../shared/lists";
import type { Evidence } from "../../../../shared/story";
import type { ProposedScene, SoughtThread } from "../../../../shared/threads";
import type { Book } from "../../book";

export type Search = (query: string, most: number) => Promise<Evidence[]>;

const PASSAGES = 20;
const MOST_PROPOSED = 3;

const wordsOf = (text: string) => new Set(text.toLowerCase().match(/\p{L}{4,}/gu));

function sentenceFor(book: Book, passage: Evidence, about: string): Evidence {
  const scene = book.scenes.find(({ id }) => id === passage.sceneId)!;
  const wanted = wordsOf(about);
  const inside = scene.digest.sentences.flatMap(({ start }, at) =>
    passage.start <= start && start < passage.end ? scene.evidenceAt(at) : [],
  );
  return best(inside, ({ text }) => [...wordsOf(text)].filter((word) => wanted.has(word)).length) ?? passage;
}

export async function proposeScenes(book: Book, thread: SoughtThread, search: Search): Promise<ProposedScene[]> {
  const found = await search(thread.about, PASSAGES);
  const answered = new Set([...thread.scenes, ...thread.declined]);
  const weightOf = (passages: Evidence[]) => sum(passages.map((passage) => 1 / (5 + found.indexOf(passage))));
  return grouped(
    found.filter(({ sceneId }) => !answered.has(sceneId)),
    ({ sceneId }) => sceneId,
  )
    .sort((a, b) => weightOf(b) - weightOf(a))
    .slice(0, MOST_PROPOSED)
    .map(([passage]) => ({ threadId: thread.id, evidence: sentenceFor(book, passage!, thread.about) }));
}
