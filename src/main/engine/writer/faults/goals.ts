/** Faults in how a sentence treats the goals. */
import { sum } from "../../../../shared/lists";
import type { Goal } from "../../goals";
import { childOf, childrenOf, type Event, inSlot, pronounOf, type Word } from "../../reader";
import { isTime } from "../time-words";
import { type Circumstances, type Faults, isContent, rootEvents, wordsOf } from "./fault";

/** The goals that the sentence meets, and the unmet ones that it was not yet time for. */
function turns({ progress: { before, after }, focus }: Circumstances): { met: Goal[]; later: Goal[] } {
  const unmet = before.filter(({ metBy }) => !metBy).map(({ goal }) => goal);
  const met = after.filter(({ goal, metBy }) => metBy && unmet.includes(goal)).map(({ goal }) => goal);
  return { met: met.filter(({ events }) => events.length > 0), later: unmet.slice(focus.isTooSoon ? 0 : 1) };
}

const forEachMet =
  (count: (goal: Goal, circumstances: Circumstances) => number | boolean) => (circumstances: Circumstances) =>
    sum(turns(circumstances).met.map((goal) => Number(count(goal, circumstances))));

const ownerOf = (noun: Word) => noun.children.filter(({ tag }) => tag === "PRP$").map(pronounOf)[0];
const countOf = (event: Event) =>
  inSlot(event, "object", "recipient", "complement").length + Number(Boolean(event.content));

export const OF_GOALS: Faults = {
  "a goal before its turn": [
    7,
    (circumstances) => {
      const { met, later } = turns(circumstances);
      return met.filter((goal) => later.includes(goal)).length;
    },
  ],
  "a later goal's deed": [
    2,
    (circumstances) => {
      const { met, later } = turns(circumstances);
      const verbsOf = (goals: Goal[]) => goals.flatMap(({ events }) => events.map(({ verb }) => verb));
      const isPersons = (event: Event) => inSlot(event, "subject").some(({ entity }) => entity?.kind === "character");
      const deeds = circumstances.sentence.events.filter((event) => !circumstances.focus.isStill || isPersons(event));
      return deeds.some(
        ({ verb, status }) => status !== "unreal" && verbsOf(later).includes(verb) && !verbsOf(met).includes(verb),
      );
    },
  ],
  // It would have to be told again, which no reader forgives.
  "the goal only half told": [
    4,
    ({ sentence, focus: { goal }, progress }) =>
      progress.after.some(
        (one) =>
          one.goal === goal &&
          one.pending.length === goal.events.length &&
          sentence.events.some(({ verb, status }) => status === "true" && goal.events[0]?.verb === verb),
      ),
  ],
  "the goal pasted in": [
    1.5,
    forEachMet((goal, { sentence }) => {
      const given = new Set(goal.sentence.words.map(({ lemma }) => lemma));
      const added = sentence.words.filter(
        (word) => isContent(word) && !given.has(word.lemma) && !/^(then|finally|soon|last|so)$/.test(word.lower),
      );
      const isCopy = ` ${wordsOf(sentence).join(" ")} `.includes(` ${wordsOf(goal.sentence).join(" ")} `);
      return !goal.isGraph && (added.length === 0 || isCopy);
    }),
  ],
  "part of the goal left out": [
    0.9,
    forEachMet((goal, { sentence }) => {
      const told = new Set([
        ...sentence.words.map(({ lemma }) => lemma),
        ...sentence.mentions.flatMap(({ entity }) => entity.words),
      ]);
      const nouns = goal.events.flatMap(({ participants }) => participants.filter(({ word }) => word.class === "NOUN"));
      const needed = [...goal.events.map(({ clause }) => clause.lemma), ...nouns.map(({ lemma }) => lemma)];
      return needed.filter((lemma) => !told.has(lemma)).length;
    }),
  ],
  "the goal's deed turned into another": [
    2,
    forEachMet((goal, { sentence }) =>
      goal.events.some((wanted) =>
        sentence.events.some((told) => {
          const isQualified = inSlot(told, "oblique").some(({ preposition }) => /^(of|as)$/.test(preposition));
          const mayBe = inSlot(wanted, "oblique").length > 0;
          return told.verb === wanted.verb && (countOf(told) > countOf(wanted) || (isQualified && !mayBe));
        }),
      ),
    ),
  ],
  "the goal's owner or article changed": [
    1,
    forEachMet((goal, { sentence }) =>
      goal.sentence.words.some((noun) =>
        sentence.words.some((told) => {
          if (told.lemma !== noun.lemma || noun.class !== "NOUN") return false;
          const has = (word: Word, article: RegExp) => word.children.some(({ lower }) => article.test(lower));
          const isAnother = ownerOf(noun) && ownerOf(told) && ownerOf(noun) !== ownerOf(told);
          const isSwapped = (has(noun, /^an?$/) && has(told, /^the$/)) || (has(noun, /^the$/) && has(told, /^an?$/));
          const isBare = childOf(noun, "det") && told.tag === "NN" && !childOf(told, "det", "nmod:poss");
          return isAnother || told.tag !== noun.tag || isSwapped || (isBare && told.relation !== "compound");
        }),
      ),
    ),
  ],
  // "He sat down and stole the rubies."
  "an idle gesture before the deed": [
    1.5,
    forEachMet((goal, { sentence }) =>
      rootEvents(sentence).some(
        ({ clause }) =>
          /^(sit|stand|look|turn|jump|raise)$/.test(clause.lemma) &&
          childrenOf(clause, "conj").some(({ lemma }) => goal.events.some((wanted) => wanted.clause.lemma === lemma)),
      ),
    ),
  ],
  // A small model goes wrong in what it makes up, and most of all after the deed is told.
  "details from nowhere": [
    0.5,
    forEachMet((goal, { sentence, earlier, voice, expected }) => {
      const known = new Set(earlier.flatMap(({ words }) => words.map(({ lemma }) => lemma)));
      const deed = sentence.words.find(({ lemma }) => goal.events.some(({ clause }) => clause.lemma === lemma));
      const own = new Set(goal.sentence.words.map(({ lemma }) => lemma));
      const added = sentence.words.filter(
        (word) => isContent(word) && word.class !== "PROPN" && !own.has(word.lemma) && !isTime(word),
      );
      const risk = (word: Word) =>
        (word.index > (deed?.index ?? 0) ? 1.3 : 0.6) *
        (word.class === "ADV" || word.class === "ADJ" ? 0.4 : 1) *
        (known.has(word.lemma) || voice.words.has(word.lower) || expected.has(word.lemma) ? 0.5 : 1);
      return Math.max(0, sum(added.map(risk)) - 0.4);
    }),
  ],
};
