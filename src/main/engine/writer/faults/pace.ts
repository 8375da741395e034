/** Faults of a sentence that only fills the way to a goal, and so must leave the story where it is. */
import { childOf, inSlot, wordSet } from "../../reader";
import { isTime } from "../time-words";
import { type Circumstances, type Faults, rootEvents } from "./fault";

const ARRIVALS = wordSet("come arrive enter return appear approach visit");
const MOVES = wordSet(
  "go come walk run drive ride leave enter return climb cross hurry head sit stand get take put open close give",
);
/** Asked for one of these, a small model tends to say the word instead. */
const LABELS = wordSet("feeling thought memory gesture sensation emotion");

const unmetIn = ({ progress }: Circumstances) => progress.after.filter(({ metBy }) => !metBy).map(({ goal }) => goal);
const whileWaiting = (count: (circumstances: Circumstances) => number | boolean) => (circumstances: Circumstances) =>
  circumstances.focus.isTooSoon ? count(circumstances) : 0;

export const OF_PACE: Faults = {
  "speech where none was due": [
    4,
    whileWaiting(({ sentence, focus }) => focus.steer.manner !== "speech" && sentence.speeches.length > 0),
  ],
  "the same speaker again": [
    2,
    whileWaiting(({ sentence, earlier }) => {
      const speaker = sentence.speeches[0]?.speaker;
      return speaker !== undefined && speaker.id === earlier.at(-1)?.speeches[0]?.speaker?.id;
    }),
  ],
  "a deed that moves the story on": [
    1.2,
    whileWaiting(
      ({ sentence, focus }) =>
        focus.isStill === true &&
        sentence.events.some(
          (event) =>
            MOVES.has(event.clause.lemma) &&
            !childOf(event.clause, "aux") &&
            inSlot(event, "subject").some(({ entity }) => entity?.kind === "character"),
        ),
    ),
  ],
  "a feeling named, not shown": [
    2,
    whileWaiting(({ sentence }) =>
      sentence.narration.some(({ tag, lemma }) => /^NNS?$/.test(tag) && LABELS.has(lemma)),
    ),
  ],
  "an “it” that stands for nothing": [
    2,
    whileWaiting(({ sentence }) =>
      sentence.narration.some(
        (word) => word.class === "NOUN" && childOf(word, "cop") && childOf(word, "nsubj", "expl")?.lower === "it",
      ),
    ),
  ],
  "time passing within the scene": [
    1.5,
    whileWaiting(({ sentence }) => sentence.narration.some((word) => isTime(word) || word.lower === "later")),
  ],
  "someone there before they arrive": [
    3,
    whileWaiting((circumstances) => {
      const arrivals = unmetIn(circumstances).flatMap(({ events }) =>
        events.filter(({ clause }) => ARRIVALS.has(clause.lemma)),
      );
      const absent = arrivals.flatMap((event) => inSlot(event, "subject")).filter(({ name }) => name !== "I");
      const here = circumstances.earlier.flatMap(rootEvents).filter(({ clause }) => /^VB[DZP]$/.test(clause.tag));
      const isOne = (word: string | undefined, events: typeof here) =>
        events.some((event) => inSlot(event, "subject").some(({ entity }) => entity?.words.includes(word ?? "")));
      const words = absent.map(({ entity }) => entity?.words.at(-1)).filter((word) => !isOne(word, here));
      return circumstances.sentence.mentions.some(({ entity }) =>
        words.some((word) => entity.words.includes(word ?? "")),
      );
    }),
  ],
  "a thing before the goal that brings it": [
    3,
    whileWaiting((circumstances) => {
      const words = unmetIn(circumstances).flatMap(({ sentence }) => sentence.words);
      const awaited = words.filter((word) => /^an?$/.test(childOf(word, "det")?.lower ?? "")).map(({ lemma }) => lemma);
      return circumstances.sentence.words.some(({ lemma }) => awaited.includes(lemma));
    }),
  ],
};
