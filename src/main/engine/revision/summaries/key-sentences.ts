/** The few sentences that tell most of what happens, for when there is no writer to sum it up. */
import { at, best, sum } from "../../../../shared/lists";
import { add, type Book, type BookSentence, type Scene } from "../../book";
import type { Sentence } from "../../reader";

const MOST = 3;
/** A sentence for each so many, so that a short scene is not quoted whole. */
const SENTENCES_EACH = 6;
/** In characters. */
const LENGTH = { least: 40, most: 240 };
/** A sentence of twice that length loses its end. */
const CUT = new RegExp(`^(.{${2 * LENGTH.most}}).{2,}`, "u");
/** What a sentence's score is multiplied by for each of these. */
const FACTORS = { deed: 1.8, named: 1.5, speech: 0.4, unexplained: 0.5, oddLength: 0.3 };

const topicsOf = ({ words }: Sentence) =>
  new Set(words.filter((word) => /^(NOUN|PROPN|VERB)$/.test(word.class)).map(({ lemma }) => lemma));

function factorOf(book: Book, { scene, sentence }: BookSentence): number {
  const { text, words, narration, events, mentions } = sentence;
  const isCharacter = (mention: Sentence["mentions"][number]) => book.who(scene, mention.entity)?.kind === "character";
  const opening = mentions.find(isCharacter);
  const holds = {
    deed: events.some(({ status, clause }) => status === "true" && clause.happens >= 50 && narration.includes(clause)),
    named: mentions.some((mention) => mention.form === "name" && isCharacter(mention)),
    speech: narration.length < words.length,
    // Away from its page, nobody could tell who "she" is.
    unexplained: opening?.form === "pronoun" && !/^(i|me|my|we|us|our)$/.test(opening.word.lower),
    oddLength: text.length < LENGTH.least || text.length > LENGTH.most,
  };
  const names = Object.keys(FACTORS) as (keyof typeof FACTORS)[];
  return names.reduce((factor, name) => (holds[name] ? factor * FACTORS[name] : factor), 1);
}

/**
 * One from each part of some scenes, in order. As in SumBasic (Nenkova and Vanderwende, 2005), a sentence counts for
 * how often its words recur, and a word that has been used counts for less.
 */
export function keySentencesOf(book: Book, scenes: Scene[]): BookSentence[] {
  const all = scenes.flatMap((scene) => scene.sentences.map((sentence) => ({ scene, sentence })));
  const counts = new Map<string, number>();
  for (const { sentence } of all) for (const topic of topicsOf(sentence)) add(counts, topic);
  function scoreOf(one: BookSentence): number {
    const topics = [...topicsOf(one.sentence)];
    const weight = 1 + sum(topics.map((topic) => Math.log(counts.get(topic)!)));
    return (factorOf(book, one) * weight) / Math.sqrt(topics.length + 4);
  }

  const parts = Math.min(MOST, Math.ceil(all.length / SENTENCES_EACH));
  const chosen: BookSentence[] = [];
  for (let part = 0; part < parts; part++) {
    const stretch = all.slice(Math.floor((part * all.length) / parts), Math.floor(((part + 1) * all.length) / parts));
    const key = best(stretch, scoreOf) ?? at(stretch, 0);
    for (const topic of topicsOf(key.sentence)) counts.set(topic, Math.sqrt(counts.get(topic)!));
    chosen.push(key);
  }
  return chosen;
}

/** The key sentences as one line. */
export const extractOf = (book: Book, scenes: Scene[]) =>
  keySentencesOf(book, scenes)
    .map(({ sentence }) => sentence.text.replace(/\s+/g, " ").replace(CUT, "$1…"))
    .join(" … ");
