import type { Excerpt } from "../../../../shared/ask";
import type { Span } from "../../../../shared/story";
import { at } from "../../../../shared/lists";
import type { Book, Scene } from "../../book";
import type { Sentence } from "../../reader";
import { type BookPassage } from "./book-passages";
import { named } from "./naming";
import type { Question } from "./question";
import { namesIn } from "./words";

/** Up to so many passages that follow one another are joined, which is as much as the judge reads at once. */
const MOST_JOINED = 3;
/** Only so many of the best are joined, or a poor one would take the room of a better in a short request. */
const JOINED_AMONG = 8;
/** In characters: how far from an excerpt someone may be named, and still be whom it is about. */
const NEAR = 1000;
/** The most of that sentence that is told. */
const NAMING_LENGTH = 400;

/** Those that are joined stand where the best of them did. */
function runsOf(ranked: BookPassage[]): BookPassage[][] {
  const runs: BookPassage[][] = [];
  for (const [order, passage] of ranked.entries()) {
    const open = runs.filter(
      (run) => order < JOINED_AMONG && run.length < MOST_JOINED && at(run, 0).scene === passage.scene,
    );
    const before = open.find((run) => at(run, -1).place + 1 === passage.place);
    const after = open.find((run) => at(run, 0).place - 1 === passage.place);
    if (before) before.push(passage);
    else if (after) after.unshift(passage);
    else runs.push([passage]);
  }
  return runs;
}

/** If it names nobody in the question, with a sentence near it that does. Undefined if there is none. */
function wordingOf(book: Book, scene: Scene, span: Span, sentences: Sentence[], question: Question) {
  const text = named(book, scene, span, question);
  // A name that the cast lacks may still be a ship's or a street's.
  const names = question.people.length > 0 ? question.people.map(({ name }) => name) : namesIn(question.text);
  const has = (words: string) => names.some((name) => words.toLowerCase().includes(name.toLowerCase()));
  const namesOne = ({ text, mentions }: Sentence) =>
    has(text) || mentions.some((one) => question.people.some(({ member }) => book.names(scene, one, member)));
  if (names.length === 0 || has(text) || sentences.some(namesOne)) return text;
  const naming = scene.sentences.filter(
    (one) => one.start > span.start - NEAR && one.start < span.end + NEAR && namesOne(one),
  );
  const nearest = naming.findLast(({ start }) => start < span.start) ?? naming[0];
  if (!nearest) return undefined;
  const {
    start,
    text: { length },
  } = nearest;
  const told = named(book, scene, { start, end: start + Math.min(length, NAMING_LENGTH) }, question);
  return start < span.start ? `${told} … ${text}` : `${text} … ${told}`;
}

/**
 * The best passages as a writer and the judge are shown them. Both take an unnamed "he" for whomever they are asked
 * about, so a passage with none of the question's people in it or near it is left out.
 */
export function excerptsOf(book: Book, ranked: BookPassage[], question: Question): Excerpt[] {
  return runsOf(ranked).flatMap((run) => {
    const { scene, start } = at(run, 0);
    const span = { start, end: at(run, -1).end };
    const sentences = [...new Set(run.flatMap((passage) => passage.sentences))].map((one) => at(scene.sentences, one));
    const named = wordingOf(book, scene, span, sentences, question);
    return named === undefined ? [] : [{ evidence: scene.evidenceIn(span), named }];
  });
}
