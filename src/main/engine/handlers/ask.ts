import type { Answer, Excerpt, Findings, Passages, Scope } from "../../../shared/ask";
import type { BookInput } from "../../../shared/calls/story";
import { distinct } from "../../../shared/lists";
import type { Job } from "../../../shared/rpc";
import { capitalised } from "../bible";
import { type Book, evidenceOf, type Scene } from "../book";
import { type Asking, background, waiting } from "../models";
import type { Resources } from "../resources";
import {
  answerFrom,
  embedScenes,
  excerptsOf,
  occasionAskedFor,
  passageAt,
  questionIn,
  scopeOf,
  Search,
  sheetLinesFor,
  withSurroundings,
} from "../revision/ask";
import { keySentencesOf } from "../revision/summaries";
import { authorFor, isLargeWriter, type WriterChoice } from "./author";
import { readBook, type Reporting } from "./book";

/** How many passages are shown, and how many a writer may be given. */
const MOST = { shown: 8, excerpts: 18 };
/** A question waits for scenes to be embedded if they come to no more than this many characters. */
const AT_ONCE = 12_000;

function embedderOf({ models, store }: Resources, asking: Asking) {
  const [embed, embedAll] = [models.embed(asking), models.embedAll(asking)];
  return embed && embedAll && { embed, embedAll, version: store.versionOf(store.model("embedder")) };
}

/** Brings the index up to a book's words, and gives the scenes that have no vectors there. */
async function unembeddedIn(resources: Resources, book: Book, version: string | undefined): Promise<Scene[]> {
  const cache = await resources.scenes();
  for (const version of book.scenes.flatMap(({ given }) => cache.find(given) ?? [])) await cache.store(version);
  if (version === undefined) return [];
  const scenes = distinct(book.scenes, ({ hash }) => hash).filter(({ length }) => length > 0);
  const hashes = scenes.map(({ hash }) => hash);
  const embedded = await (await resources.index()).embedded(hashes, version);
  return scenes.filter(({ hash }) => !embedded.has(hash));
}

/** Works out every passage's vector, in the background. */
export async function indexBook(resources: Resources, input: BookInput, job: Reporting): Promise<void> {
  const embedder = embedderOf(resources, background(job.signal));
  if (!embedder) return;
  const book = await readBook(resources, input, job);
  const scenes = await unembeddedIn(resources, book, embedder.version);
  await embedScenes(await resources.index(), embedder, scenes, job.report);
}

/** A search of a book as it is now. Scenes that `indexBook` has not come to are searched by their words and people. */
export async function searchOf(resources: Resources, book: Book, asking: Asking): Promise<Search> {
  const index = await resources.index();
  const embedder = embedderOf(resources, asking);
  const missing = await unembeddedIn(resources, book, embedder?.version);
  // One scene that is missing has just been edited, and the embedder remembers most of its passages.
  const isLittle = missing.length === 1 || missing.reduce((all, { text }) => all + text.length, 0) <= AT_ONCE;
  if (embedder && isLittle) await embedScenes(index, embedder, missing);
  return new Search(book, { index, embedder, rank: resources.models.rank(asking) });
}

/** The key sentences of each scene that a question wants summed up. */
function keyPassages(book: Book, scope: Scope): Findings {
  const passages = book.scenes
    .filter(({ id }) => scope.ids.includes(id))
    .flatMap((scene) => keySentencesOf(book, [scene]).map(evidenceOf))
    .map((evidence) => ({ ...evidence, nearest: evidence }));
  return { scope, passages, exact: null, unread: book.unread, lines: [], excerpts: [] };
}

/** Reports the passages as soon as it has them, and goes on to the sheets. */
export async function findings(
  resources: Resources,
  input: BookInput & { question: string },
  { signal, report }: Job<Passages>,
): Promise<Findings> {
  const book = await readBook(resources, input, { signal });
  const { scope, rest } = scopeOf(input.question, input.scenes, input.first);
  if (scope?.asksWhatHappens) return keyPassages(book, scope);
  const question = questionIn(book, rest, scope?.ids);
  const hits = await (await searchOf(resources, book, waiting(signal))).best(question);
  const occasion = occasionAskedFor(book, question);
  const first = occasion ? [passageAt(book, occasion.scene, occasion.start)] : [];
  const ranked = [...new Set([...first, ...hits.map(({ passage }) => passage)])];
  const found: Passages = {
    scope,
    passages: withSurroundings(book, ranked, MOST.shown),
    exact: occasion?.wording
      ? { text: capitalised(occasion.wording), evidence: occasion.scene.evidenceIn(occasion) }
      : null,
    unread: book.unread,
  };
  report(found);
  if (found.exact) return { ...found, lines: [], excerpts: [] };

  const models = await resources.sheetModels(waiting(signal));
  const lines = await sheetLinesFor(models, resources.models.rank(waiting(signal)), book, question);
  const cited = lines.map(({ scene, sentence }) => passageAt(book, scene, sentence.start));
  return {
    ...found,
    lines: lines.map((line) => ({
      text: line.claimedBy ? `${line.claim.replace(/\.$/, "")}, says ${line.claimedBy}.` : line.claim,
      evidence: evidenceOf(line),
    })),
    excerpts: excerptsOf(book, [...new Set([...first, ...cited, ...ranked])].slice(0, MOST.excerpts), question),
  };
}

export async function answer(
  resources: Resources,
  input: WriterChoice & { question: string; excerpts: Excerpt[] },
  { signal }: Job,
): Promise<Answer> {
  if (!isLargeWriter(resources, input)) return { kind: "no-writer" };
  const judge = resources.models.judge(waiting(signal), "answers");
  if (!judge) return { kind: "no-judge" };
  if (input.excerpts.length === 0) return { kind: "unsaid" };
  return answerFrom(await authorFor(resources, input, waiting(signal)), judge, input.question, input.excerpts);
}
