/** Further scenes for a thread: those whose best passages stand out from the rest of the book in a search for it. */
import { grouped, sum } from "../../../../shared/lists";
import type { ProposedScene, SoughtThread } from "../../../../shared/threads";
import type { Book } from "../../book";
import { passagesOfBook, placesWith, questionIn, type Search } from "../ask";

/** Beside the name and the note together, which count as 1: the name alone, and all the marked sentences. */
const WEIGHTS = { name: 0.5, marked: 0.5 };
/** Meaning, beside words and people. */
const MEANING = 0.5;
/** A scene is judged by this many of its passages, so that one stray word does not carry it. */
const BEST_PASSAGES = 3;
/** By how many standard deviations a scene must stand out, in a whole novel. */
const STANDING_OUT = 3;
/** The bar falls to what the thread's own scenes reach, but not under this share of itself. */
const LOWEST_BAR = 2 / 3;
const MOST = { proposed: 3, marked: 3 };

/** In standard deviations from the mean. A value that is not known counts as the mean. */
function standardised(values: (number | undefined)[]): number[] {
  const known = values.filter((value) => value !== undefined);
  const mean = sum(known) / known.length;
  const deviation = Math.sqrt(sum(known.map((value) => (value - mean) ** 2)) / known.length);
  return values.map((value) => (value === undefined || !(deviation > 1e-9) ? 0 : (value - mean) / deviation));
}

interface Query {
  text: string;
  weight: number;
  /** It is taken from the book, where it would match itself far better than anything else. */
  isQuoted?: boolean;
}

/** For each passage of the book. A person counts as a word does, by how seldom they are there. */
async function scoresFor(book: Book, search: Search, { text, isQuoted }: Query): Promise<number[]> {
  const { all } = passagesOfBook(book);
  const question = questionIn(book, text);
  const hits = new Map((await search.nearest(question, Infinity)).map((hit) => [hit.passage.place, hit]));
  const words = all.map(({ place }) => hits.get(place)?.words ?? 0);
  for (const member of new Set(question.people.map((person) => person.member))) {
    const places = placesWith(book, member);
    for (const place of places) words[place]! += Math.log(all.length / places.length);
  }
  const isItself = all.map(({ scene, start, end }) => {
    const own = scene.text.slice(start, end);
    return isQuoted && (own.includes(text) || text.includes(own));
  });
  const scaled = (values: (number | undefined)[]) =>
    standardised(values.map((value, place) => (isItself[place] ? undefined : value)));
  const meaning = scaled(all.map(({ place }) => hits.get(place)?.cosine));
  return scaled(words).map((score, place) => score + MEANING * meaning[place]!);
}

/** The likeliest first. */
export async function proposeScenes(book: Book, thread: SoughtThread, search: Search): Promise<ProposedScene[]> {
  const { all } = passagesOfBook(book);
  const marked = thread.marked.slice(0, MOST.marked);
  const queries: Query[] = [
    { text: `${thread.name}. ${thread.note}`, weight: 1 },
    { text: thread.name, weight: WEIGHTS.name },
    ...marked.map((text) => ({ text, weight: WEIGHTS.marked / marked.length, isQuoted: true })),
  ];
  const totals = all.map(() => 0);
  for (const query of queries) {
    (await scoresFor(book, search, query)).forEach((score, place) => (totals[place]! += query.weight * score));
  }
  const scores = standardised(totals);

  const ranked = grouped(all, ({ scene }) => scene)
    .map((passages) => {
      const best = passages.sort((a, b) => scores[b.place]! - scores[a.place]!).slice(0, BEST_PASSAGES);
      return { passage: best[0]!, score: sum(best.map(({ place }) => scores[place]!)) / best.length };
    })
    .sort((a, b) => b.score - a.score);
  // Among a few passages, none can stand out as far.
  const usual = Math.min(STANDING_OUT, Math.log10(all.length + 1));
  const own = ranked.find(({ passage }) => thread.scenes.includes(passage.scene.id))?.score ?? usual;
  const bar = Math.min(usual, Math.max(LOWEST_BAR * usual, own));
  const answered = new Set([...thread.scenes, ...thread.declined]);
  return ranked
    .filter(({ passage, score }) => score >= bar && !answered.has(passage.scene.id))
    .slice(0, MOST.proposed)
    .map(({ passage: { scene, start, end } }) => ({
      threadId: thread.id,
      evidence: scene.evidenceIn({ start, end }),
    }));
}
