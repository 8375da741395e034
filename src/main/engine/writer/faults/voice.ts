/** Faults of grammar, and departures from the way that the page is told. */
import { childOf, childrenOf, speaksAs, tensesOf, thirdPerson, type Word } from "../../reader";
import { type Faults, rootEvents, wordsOf } from "./fault";

/** A small model loses its way in more words than this, however long the page's sentences are. */
const LONGEST_USUAL = 16;

const isOne = (subject: Word) =>
  (/^NNP?$/.test(subject.tag) || /^(s?he|it)$/.test(subject.lower)) && !childOf(subject, "conj");
const misspellingsOf = (verb: string) => [
  ...(/e$|[^aeiou]y$/.test(verb) ? [`${verb}ed`] : []),
  ...(thirdPerson(verb) === `${verb}s` ? [] : [`${verb}s`]),
];

/** Whether a sentence draws a moral, or speaks as an assistant. */
export const isAside = (text: string) =>
  /\b(learn\w* (an? |the |her |his |my |their )(\w+ )?lesson|moral of|from that day|ever after|the end ?\.$|as an ai|i hope this|let me know|this story|the reader)/i.test(
    text,
  );

export const OF_VOICE: Faults = {
  "no main clause": [3, ({ sentence }) => !rootEvents(sentence).some(({ participants }) => participants.length > 0)],
  "wrong tense": [3, ({ sentence, voice }) => tensesOf(sentence).some((tense) => tense !== voice.tense)],
  "a verb left bare": [
    3,
    ({ sentence }) =>
      rootEvents(sentence).some(({ clause }) => {
        const subject = childOf(clause, "nsubj");
        const first = [...childrenOf(clause, "aux", "aux:pass", "cop"), clause].find(({ tag }) => /^(VB|MD)/.test(tag));
        return subject && first && (first.lower === "be" || (isOne(subject) && /^VBP?$/.test(first.tag)));
      }),
  ],
  // The steer gives words in their dictionary form, and the model may add an ending or an article to them as they are.
  "a word joined wrongly": [
    4,
    ({ sentence: { text, words }, focus }) =>
      /\ba [aio](?!n[ce])|\ba e(?![uw])|\ban [^aeiouh\W\d]/.test(text.replace(/^A/, "a").replace(/\b[A-Z]/g, "-")) ||
      words.some(({ lower }) => focus.goal?.events.some(({ clause }) => misspellingsOf(clause.lemma).includes(lower))),
  ],
  "wrong person": [
    4,
    ({ sentence, voice }) =>
      (!voice.isPersonOpen && !voice.firstPerson && speaksAs(sentence, "I", "we")) ||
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
      rootEvents(sentence).some(
        ({ clause }) =>
          sentence.narration.includes(clause) &&
          childrenOf(clause, "aux").some(({ lemma }) => lemma === "have" || lemma === "be"),
      ),
  ],
  "a moral, or an assistant's talk": [3, ({ sentence }) => isAside(sentence.text)],
};
