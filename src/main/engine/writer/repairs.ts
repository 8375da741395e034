/** Other versions of a proposed sentence, without the part in which a small model tends to stop making sense. */
import { countWords } from "../../../shared/words";
import type { Goal } from "../goals";
import { childOf, markerOf, type Sentence, spanOf, type Word } from "../reader";
import type { Voice } from "./voice";

const NEEDS_PLACE = /^(be|put|lay|set|place|keep|look|come|go|get|hang|lean|fill|lie|stand|cover|make)$/;

/** Whether a word heads a clause or a phrase that the sentence could end before. */
function isTackedOn(word: Word, { text, events }: Sentence): boolean {
  const { start, end } = spanOf(word);
  if (!events.some(({ clause }) => clause.relation === "root" && clause.end <= start)) return false;
  if (/^obl/.test(word.relation))
    return (
      end >= text.length - 1 &&
      !/^(to|into|onto|of|out|off|for|about|at)\b/.test(markerOf(word)) &&
      !NEEDS_PLACE.test(word.head!.lemma)
    );
  if (!events.some(({ clause }) => clause === word)) return false;
  const isSetOff = text.slice(start - 2, start + 1).includes(",");
  return word.relation === "conj" || (["advcl", "parataxis", "acl:relcl"].includes(word.relation) && isSetOff);
}

/** The sentence cut before each thing that it tacks on. */
function cutsOf(sentence: Sentence): string[] {
  const { text, words } = sentence;
  return words
    .filter((word) => isTackedOn(word, sentence))
    .map((word) => `${text.slice(0, spanOf(word).start).replace(/[\s,;:—-]+(and|but|so)?[\s,]*$/, "")}.`)
    .filter((cut) => countWords(cut) >= 4);
}

const isPassive = (verb: Word) => childOf(verb, "aux:pass") !== undefined;

/** The sentence as far as the goal's verb, and the goal's own words from there, unless those could be in another tense or person. */
function endedAs(goal: Goal, { text, events }: Sentence, voice: Voice): string[] {
  const [wanted, ...others] = goal.events.map(({ clause }) => clause);
  if (goal.isGraph || wanted?.relation !== "root" || others.length > 0) return [];
  const told = events.find(({ clause }) => clause.lemma === wanted.lemma && isPassive(clause) === isPassive(wanted));
  const mayBeTeller = ({ tag, lower }: Word) =>
    (voice.firstPerson || voice.secondPerson) && (tag === "NNP" || /^(hi[ms]|her|their|them|narrator)/.test(lower));
  const rest = goal.sentence.words.slice(wanted.index + 1);
  const isSafe = !rest.some((word) => /^(VB[DPZ]|MD)$/.test(word.tag) || mayBeTeller(word));
  return told && isSafe ? [text.slice(0, told.clause.end) + goal.sentence.text.slice(wanted.end)] : [];
}

/** @param goal What the sentence was to make happen. Speech is left alone. */
export function repairsOf(sentence: Sentence, voice: Voice, goal?: Goal): string[] {
  if (sentence.narration.length < sentence.words.length) return [];
  return [...cutsOf(sentence), ...(goal ? endedAs(goal, sentence, voice) : [])];
}
