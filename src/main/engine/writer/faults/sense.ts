/** Faults of sense: people from nowhere, things said or done twice, and time that skips. */
import { childOf, type Event, inSlot, isBareSpeechVerb, pronounOf, type Sentence } from "../../reader";
import { CALENDAR, isTime } from "../time-words";
import { type Faults, rootEvents, wordsOf } from "./fault";

const REPEATED_RUN = 5;

const runsOf = (words: string[]) =>
  words.slice(REPEATED_RUN - 1).map((_, start) => words.slice(start, start + REPEATED_RUN).join(" "));
const keyOfEvent = (event: Event) =>
  [
    event.verb.split(" ")[0],
    ...inSlot(event, "subject", "object", "complement").map(
      ({ entity, lemma }) => (entity?.named ? entity.id : entity?.key) ?? lemma,
    ),
  ].join();
const subjectsOf = (sentence: Sentence) => rootEvents(sentence).flatMap((event) => inSlot(event, "subject"));
const timesIn = (sentence: Sentence) => sentence.narration.filter(isTime).map(({ lemma }) => lemma);

export const OF_SENSE: Faults = {
  "a stranger's name": [
    3,
    ({ sentence, voice }) =>
      !voice.isOpen &&
      sentence.words.some(
        (word) => word.class === "PROPN" && !voice.words.has(word.lower) && !CALENDAR.test(word.lower),
      ),
  ],
  "a stranger from nowhere": [
    1,
    ({ sentence, voice, earlier }) =>
      earlier.length > 0 &&
      sentence.mentions.some(
        ({ word, entity }) =>
          word.class === "NOUN" &&
          entity.kind === "character" &&
          !voice.words.has(word.lower) &&
          !earlier.some(({ words }) => words.some(({ lemma }) => lemma === word.lemma)),
      ),
  ],
  "a pronoun for nobody": [
    2,
    ({ sentence }) => sentence.mentions.some(({ word, entity }) => /^s?he$/.test(entity.id) && pronounOf(word)),
  ],
  "a pronoun that changes the subject": [
    0.7,
    ({ sentence, earlier }) => {
      const last = earlier
        .slice(-1)
        .flatMap(subjectsOf)
        .map(({ entity }) => entity?.id);
      return subjectsOf(sentence).some(
        ({ lemma, entity }) => /^(he|she|it|they)$/.test(lemma) && !last.includes(entity?.id),
      );
    },
  ],
  "repeated words": [
    4,
    ({ sentence, earlier }) => {
      const [old, runs] = [new Set(runsOf(earlier.flatMap(wordsOf))), runsOf(wordsOf(sentence))];
      const isEcho = earlier.some((one) => wordsOf(one).join() === wordsOf(sentence).join());
      return isEcho || runs.some((run) => old.has(run)) || new Set(runs).size < runs.length;
    },
  ],
  "the same start again": [
    0.4,
    ({ sentence, earlier }) =>
      earlier.slice(-3).filter((one) => wordsOf(one)[0] === wordsOf(sentence)[0]).length ** 1.5,
  ],
  "a deed done twice": [
    1.5,
    ({ sentence, earlier }) => {
      const done = new Set(
        earlier.flatMap(({ events }) => events.filter(({ status }) => status === "true").map(keyOfEvent)),
      );
      return sentence.events.some(
        (event) => event.status !== "negated" && !isBareSpeechVerb(event.verb) && done.has(keyOfEvent(event)),
      );
    },
  ],
  "a jump in time": [
    0.5,
    ({ sentence, earlier }) => {
      const lately = earlier.slice(-3).flatMap(timesIn);
      const own = timesIn(sentence);
      return own.length === 0
        ? 0
        : own.length + Number(lately.length > 0) + 2 * Number(own.some((time) => lately.includes(time)));
    },
  ],
  "a number from nowhere": [
    0.8,
    ({ sentence, voice }) =>
      sentence.words.some(
        (word) =>
          word.class === "NUM" &&
          !voice.words.has(word.lower) &&
          !(word.head && childOf(word.head, "nummod") && isTime(word.head)),
      ),
  ],
  "clauses tacked on": [
    0.4,
    ({ sentence }) =>
      sentence.events.filter(({ clause }) => ["conj", "advcl", "parataxis", "acl:relcl"].includes(clause.relation))
        .length,
  ],
};
