/** Faults of grammar, and departures from the way that the page is told. */
import { childOf, childrenOf, speaksAs, tensesOf } from "../../reader";
import { type Faults, mainEvents, wordsOf } from "./fault";

/** A small model loses its way in more words than this, however long the page's sentences are. */
const LONGEST_USUAL = 16;

export const OF_VOICE: Faults = {
  "no main clause": [3, ({ sentence }) => !mainEvents(sentence).some(({ participants }) => participants.length > 0)],
  "wrong tense": [3, ({ sentence, voice }) => tensesOf(sentence).some((tense) => tense !== (voice.tense ?? tense))],
  "a verb left bare": [
    3,
    ({ sentence }) =>
      mainEvents(sentence).some(({ clause }) => {
        const verbs = [...childrenOf(clause, "aux", "aux:pass", "cop"), clause];
        return childOf(clause, "nsubj") && verbs.find(({ tag }) => /^(VB|MD)/.test(tag))?.lower === "be";
      }),
  ],
  "wrong person": [
    4,
    ({ sentence, voice }) =>
      (!voice.isOpen && !voice.firstPerson && speaksAs(sentence, "I", "we")) ||
      (!voice.secondPerson && speaksAs(sentence, "you")),
  ],
  "a name used as a noun": [
    2,
    ({ sentence }) =>
      sentence.mentions.some(({ word, entity }) => entity.named && entity.kind === "character" && childOf(word, "det")),
  ],
  "a length unlike the page’s": [
    0.08,
    ({ sentence, voice, focus }) => {
      const excess = wordsOf(sentence).length - Math.min(voice.length, LONGEST_USUAL);
      return focus.steer.manner === "long" || excess > 0 ? Math.max(0, excess - 3) : Math.max(0, -excess - 6);
    },
  ],
  "a deed told at one remove": [
    0.7,
    ({ sentence, focus }) =>
      !focus.isStill &&
      mainEvents(sentence).some(
        ({ clause }) =>
          sentence.narration.includes(clause) &&
          childrenOf(clause, "aux").some(({ lemma }) => lemma === "have" || lemma === "be"),
      ),
  ],
  "a moral, or an assistant's talk": [
    3,
    ({ sentence }) =>
      /\b(learn\w* (an? |the |her |his |my |their )(\w+ )?lesson|moral of|from that day|ever after|the end\.$|as an ai|i hope this|let me know|this story|the reader)/i.test(
        sentence.text,
      ),
  ],
};
