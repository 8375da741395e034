/** Words that a writer has taken from its brief, from a goal or from the page, instead of writing its own. */
import { groupBy } from "../../../../shared/lists";
import type { Goal } from "../../goals";
import type { Sentence, Word } from "../../reader";

/** A run of this many words, said twice, is a repetition. A local model is stopped one word sooner. */
const RUN = 6;
/** A sentence with this many of a note's words, none of them from the page, is telling the note. */
const NOTE_WORDS = 3;
/** The words in which writing is talked about. One is enough, if the note has it and the page has not. */
const CRAFT = new Set(
  "tense tone prose genre narrator narration narrative viewpoint dialogue paragraph pacing".split(" "),
);
/** A sentence that adds fewer words than this to its goal only says the goal again. */
const LEAST_ADDED = 2;
/** A goal of fewer words has no other wording. */
const LEAST_BARRED = 3;

const spelledIn = (text: string): string[] => text.match(/[\p{L}\p{N}]+(?:['’]\p{L}+)*/gu) ?? [];
export const wordsIn = (text: string) => spelledIn(text.toLowerCase().replaceAll("’", "'"));

const runsOf = (words: string[], length: number) =>
  words.slice(length - 1).map((_, start) => words.slice(start, start + length).join(" "));

/** Whether a text has a run of words twice, or one that the earlier text has. */
export function repeats(text: string, earlier: string): boolean {
  const runs = runsOf(wordsIn(text), RUN);
  const before = ` ${wordsIn(earlier).join(" ")} `;
  return new Set(runs).size < runs.length || runs.some((run) => before.includes(` ${run} `));
}

/** Gives, for an answer so far, the words that would make its end a copy of something earlier. */
export function sequelsIn(earlier: string): (answer: string) => string[] {
  const length = RUN - 2;
  const indexOf = (text: string) => {
    const spelled = spelledIn(text);
    const runs = runsOf(wordsIn(spelled.join(" ")), length).slice(0, -1);
    return groupBy(
      runs.map((run, start) => ({ run, next: spelled[start + length] ?? "" })),
      ({ run }) => run,
    );
  };
  const known = indexOf(earlier);
  return (answer) => {
    const end = wordsIn(answer).slice(-length).join(" ");
    return [known, indexOf(answer)].flatMap((index) => index.get(end) ?? []).map(({ next }) => next);
  };
}

/** Gives, for a text, the words that would end it on a goal word for word. The model then finds words of its own. */
export function goalEndsIn(goals: Goal[]): (text: string) => string[] {
  const wordings = goals.map(({ wording }) => spelledIn(wording)).filter(({ length }) => length >= LEAST_BARRED);
  return (text) => {
    const told = ` ${wordsIn(text).join(" ")}`;
    const isNearlyTold = (words: string[]) => told.endsWith(` ${wordsIn(words.slice(0, -1).join(" ")).join(" ")}`);
    return wordings.filter(isNearlyTold).flatMap((words) => words.slice(-1));
  };
}

/** @param note On the manner of telling. */
export function echoesNote({ words }: Sentence, note: string, page: string): boolean {
  const onPage = new Set(wordsIn(page));
  const noted = new Set(wordsIn(note).filter((word) => !onPage.has(word)));
  const taken = words.filter((word) => /^(NOUN|ADJ|ADV|VERB)$/.test(word.class) && noted.has(word.lower));
  return new Set(taken.map(({ lower }) => lower)).size >= NOTE_WORDS || taken.some(({ lower }) => CRAFT.has(lower));
}

const isTelling = (word: Word) => !/^(PUNCT|DET|PRON|AUX|CCONJ|PART)$/.test(word.class);

/** Whether a sentence has a goal word for word, or adds next to nothing to it. */
export function restates({ text, words }: Sentence, goal: Goal): boolean {
  if (` ${wordsIn(text).join(" ")} `.includes(` ${wordsIn(goal.wording).join(" ")} `)) return true;
  const wanted = new Set(goal.sentence.words.map(({ lemma }) => lemma.toLowerCase()));
  const isWanted = ({ lemma }: Word) => wanted.has(lemma.toLowerCase());
  const hasDeed = words.some((word) => word.class === "VERB" && isWanted(word));
  return hasDeed && words.filter((word) => isTelling(word) && !isWanted(word)).length < LEAST_ADDED;
}

const POSSESSIVES = ["her", "his", "my", "their", "its"];
const TAIL = new RegExp(`, (${POSSESSIVES.join("|")}) `);
/** In characters. */
const TAILS_APART = 1500;

/** A model hangs “, her heart pounding” on sentence after sentence. Gives the words that would start one too soon. */
export const ticsAfter = (text: string) =>
  text.endsWith(",") && TAIL.test(text.slice(-TAILS_APART)) ? POSSESSIVES : [];
