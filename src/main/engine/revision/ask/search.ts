/** Finds a question's passages in two steps: a quick score for every passage, and the ranker's for the best of those. */
import { sum } from "../../../../shared/lists";
import type { Book, BookIndex } from "../../book";
import type { Rank } from "../../models";
import { type BookPassage, passagesOfBook } from "./book-passages";
import { named } from "./naming";
import { earlinessOf, nearnessTo, placesWith } from "./presence";
import { inPronouns, narratorOf, type Question } from "./question";
import { cosineWith, type Embedder } from "./vectors";
import { formsOf } from "./words";

/**
 * A conditional logit, fitted to `test/eval/questions.jsonl`. "Beside" is the better of a passage's two neighbours. A book
 * tells most facts once and early, so "depth" is the root of how far into it a passage is.
 */
const WEIGHTS = {
  words: 0.48,
  wordsBeside: 0.13,
  cosine: 15,
  cosineBeside: 4.7,
  nearness: 2.15,
  earliness: 2.2,
  depth: -1.6,
};
/** Among the best of those, the ranker's score and the depth again, against the quick score. They are fitted likewise. */
const SECOND_WEIGHTS = { ranker: 1.7, depth: -2.7 };
/** The ranker's time goes by this number, whatever the book's length. */
const RANKED = 40;
/** A pasted paragraph is searched for by its first words. */
const MOST_WORDS = 24;

export interface Hit {
  passage: BookPassage;
  score: number;
  /** The rarities of the question's words that it has, summed. */
  words: number;
  /** How near it is to the question in meaning. Undefined until its scene has been embedded. */
  cosine: number | undefined;
}

export interface Finders {
  /** It must hold all the book's scenes. */
  index: BookIndex;
  /** Without these, words and people alone are searched for. */
  embedder: Embedder | undefined;
  rank: Rank | undefined;
}

const beside = (values: ArrayLike<number>, place: number) => Math.max(values[place - 1] ?? 0, values[place + 1] ?? 0);
const byScore = (a: Hit, b: Hit) => b.score - a.score || a.passage.place - b.passage.place;

export class Search {
  private readonly passages: ReturnType<typeof passagesOfBook>;
  private readonly hashes: string[];

  constructor(
    private readonly book: Book,
    private readonly finders: Finders,
  ) {
    this.passages = passagesOfBook(book);
    this.hashes = book.scenes.map(({ hash }) => hash);
  }

  /** The best first, by the ranker if there is one. */
  async best(question: Question): Promise<Hit[]> {
    const { rank } = this.finders;
    const hits = await this.nearest(question, RANKED);
    // A name alone is no question, and its passages stay in their order.
    if (!rank || (question.words.length === 0 && !question.text.includes("?"))) return hits;
    for (const hit of hits) {
      hit.score +=
        SECOND_WEIGHTS.ranker * (await rank(question.text, named(this.book, hit.passage.scene, hit.passage, question)));
      hit.score += SECOND_WEIGHTS.depth * this.depthOf(hit.passage);
    }
    return hits.sort(byScore);
  }

  /** The best first, by the quick score alone. */
  async nearest(question: Question, most: number): Promise<Hit[]> {
    if (question.words.length + question.people.length === 0) return [];
    const words = await this.wordScores(question);
    const people = await this.peopleScores(question);
    const cosines = await this.cosines(question);
    // A scene that is still to be embedded stands neither above the rest nor below them.
    const known = cosines.filter((cosine) => cosine !== undefined);
    const usual = sum(known) / Math.max(1, known.length);
    const meaning = this.passages.all.map((_, place) => cosines[place] ?? usual);

    const hits = this.passages.all.map((passage, place): Hit => {
      const byWords = WEIGHTS.words * words[place]! + WEIGHTS.wordsBeside * beside(words, place);
      const byMeaning = WEIGHTS.cosine * meaning[place]! + WEIGHTS.cosineBeside * beside(meaning, place);
      const score = byWords + byMeaning + people.scores[place]! + WEIGHTS.depth * this.depthOf(passage);
      return { passage, score, words: words[place]!, cosine: cosines[place] };
    });
    return hits
      .filter(({ passage }) => question.covers(passage.scene))
      .filter((hit) => hit.cosine !== undefined || hit.words > 0 || people.places.has(hit.passage.place))
      .sort(byScore)
      .slice(0, most);
  }

  private depthOf({ place }: BookPassage): number {
    return Math.sqrt(place / this.passages.all.length);
  }

  /** A word's rarity is reckoned within this book, so that no other book in the index bears on it. */
  private async wordScores({ words }: Question): Promise<Float32Array> {
    const scores = new Float32Array(this.passages.all.length);
    for (const word of words.slice(0, MOST_WORDS)) {
      const places = await this.placesOf(formsOf(word));
      const rarity = Math.log(1 + (scores.length - places.length + 0.5) / (places.length + 0.5));
      for (const place of places) scores[place]! += rarity;
    }
    return scores;
  }

  private async peopleScores({ people }: Question) {
    const count = this.passages.all.length;
    const scores = new Float32Array(count);
    const all = new Set<number>();
    for (const { member, name } of people) {
      // The name itself is looked for too, since the reader may have taken one person for two.
      const places = [...placesWith(this.book, member), ...(await this.placesOf([name]))];
      const [nearness, earliness] = [nearnessTo(places, count), earlinessOf(places, count)];
      for (let place = 0; place < count; place++)
        scores[place]! += WEIGHTS.nearness * nearness[place]! + WEIGHTS.earliness * earliness[place]!;
      for (const place of places) all.add(place);
    }
    return { scores, places: all };
  }

  private async cosines(question: Question): Promise<(number | undefined)[]> {
    const { index, embedder } = this.finders;
    if (!embedder) return [];
    const stored = await index.vectors(this.hashes, embedder.version);
    const cosines: (number | undefined)[] = [];
    for (const scene of this.book.scenes) {
      const cells = stored.get(scene.hash);
      const asked = Float32Array.from(await embedder.embed(inPronouns(question, narratorOf(this.book, scene))));
      for (const order of this.passages.byScene[scene.place]!.keys())
        cosines.push(cells && cosineWith(asked, cells, order));
    }
    return cosines;
  }

  private async placesOf(phrases: string[]): Promise<number[]> {
    const starts = await this.finders.index.passagesWith(this.hashes, phrases);
    return this.book.scenes.flatMap(({ hash, place }) => {
      const own = starts.get(hash);
      return own ? this.passages.byScene[place]!.filter(({ start }) => own.has(start)).map((one) => one.place) : [];
    });
  }
}
