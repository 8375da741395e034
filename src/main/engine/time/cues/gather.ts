/** A sentence's words of time, gathered clause by clause. */
import { isOfKind } from "../../kinds";
import { childrenOf, type Sentence, type Word, wordSet } from "../../reader";
import { type Gap, inDays, SOME_TIME_LATER, YEAR } from "../gap";
import { phrasesIn } from "../phrases";
import { addAge } from "./age-claims";
import { readFigure } from "./ages";
import { eventOf, frameOf, headOf, isSpoken } from "./clauses";
import { addCount, addOccasions } from "./counts";
import { type Cue, isTimed } from "./cue";
import { seniorityIn } from "./kin";
import { countsYears, runsOf, withFeasts } from "./runs";
import { SentenceCues } from "./sentence-cues";
import { stayIn } from "./stays";
import { addDate, addStep } from "./times";

const ENDING_PARTICLES = wordSet("back home out over ashore");
/** Sleep loses the hour, and keeps the day for "the next morning" to turn. */
const A_SLEEP: Gap = inDays([0, 0]);
const LIKENING = /\b(as if|as though|(felt|feels|seemed|seems) like)\b/i;
const HABIT = /\b(?:every|each|one) (?:day|night|morning|evening|week|month|(year|summer|winter))\b/i;

/** A gap that a sentence lets pass without measuring it. */
function lapseIn({ text, narration, speeches }: Sentence): Gap | undefined {
  const habit = speeches.length === 0 && HABIT.exec(text);
  if (habit) return habit[1] ? inDays([0, Infinity], YEAR) : SOME_TIME_LATER;
  return narration.some(({ lemma, class: kind }) => kind === "VERB" && isOfKind(lemma, "sleeping"))
    ? A_SLEEP
    : undefined;
}

/** The "out" of "walked out of the gate". */
const wayOutOf = (clause: Word) =>
  childrenOf(clause, "obl").flatMap((one) => childrenOf(one, "case").filter(({ lemma }) => lemma === "out"));

function addPhrases(cues: SentenceCues): void {
  const { sentence } = cues;
  const likened = LIKENING.exec(sentence.text)?.index ?? Infinity;
  const found = phrasesIn(sentence.text).filter(({ start }) => start < likened);
  const phrases = withFeasts(found.flatMap((phrase) => readFigure(sentence, phrase, countsYears(found))));
  let last: { cue: Cue | undefined; end: number } | undefined;
  for (const run of runsOf(sentence.text, phrases)) {
    const phrase = run.phrases.find(({ step }) => step) ?? run.phrases[0]!;
    const head = headOf(sentence, phrase.step ? phrase : run);
    if (!head) continue;
    // "The spring after the book came out" is some other spring.
    if (!phrase.step && phrase.stamp?.date && /^ (after|before) /.test(sentence.text.slice(run.end))) continue;
    if (phrase.step ?? phrase.stamp) {
      last = { cue: phrase.step ? addStep(cues, run, phrase, head) : addDate(cues, run, head), end: run.end };
    } else if (phrase.age) {
      // "The summer of 1970, when she was ten" is one time, however it is parsed.
      const isThen = last && /^,? (when|the year) (\S+ ){2,4}$/.test(sentence.text.slice(last.end, run.start));
      addAge(cues, phrase, head, isThen ? last?.cue : undefined);
    } else if (phrase.olderBy) cues.cueOver(head)?.seniorities.push(...seniorityIn(sentence, phrase));
    else addCount(cues, phrase, head);
  }
}

/**
 * Ages and counts come last, so that they are read at the time that the sentence gives.
 * @param before The sentence before.
 */
export function cuesIn(sentence: Sentence, paragraph: number, before: string): Cue[] {
  const root = sentence.words.find(({ head }) => !head);
  if (!root) return [];
  const cues = new SentenceCues(
    sentence,
    paragraph,
    /\bwhat(?:[’']s the| is the)? (day|time|year|date)( is (it|this))?\?/i.test(before),
  );
  addPhrases(cues);
  const isNow = frameOf(sentence, root) === "now" && !isSpoken(sentence, root);
  const lapse = isNow ? lapseIn(sentence) : undefined;
  if (lapse || (isNow && stayIn(sentence, root))) {
    const cue = cues.cueAt(root, "now");
    if (!cue.step && !cue.lasts && !(lapse === A_SLEEP && isTimed(cue))) cue.lapse ??= lapse;
  }
  for (const [word, cue] of cues.entries()) {
    cue.isHeading = sentence.events.length === 0 && sentence.startsParagraph && sentence.speeches.length === 0;
    cue.isAfterAWhile = /\b(now|these days|today|at last|by then)\b/i.test(sentence.text);
    if (!eventOf(sentence, word)) continue;
    const clauses = [word, ...childrenOf(word, "advcl", "acl:relcl", "conj")];
    cue.isEnd = clauses
      .flatMap((one) => [one, ...childrenOf(one, "advmod", "compound:prt"), ...wayOutOf(one)])
      .some(({ lemma }) => isOfKind(lemma, "ending") || ENDING_PARTICLES.has(lemma));
    cue.isEnd ||= /\b(by the time|g[eo]ts? there)\b/i.test(sentence.text);
    if (cue.isRemark && (childrenOf(word, "advcl").length > 0 || cue.isAfterAWhile))
      [cue.isRemark, cue.isEnd] = [false, true];
    if (cue.frame === "now" && !isSpoken(sentence, word)) cue.stay = stayIn(sentence, word);
    addOccasions(sentence, word, cue);
  }
  const all = cues.entries().map(([, cue]) => cue);
  const isCount = (cue: Cue) => !isTimed(cue) && cue.claims.length > 0;
  return [...all.filter((cue) => !isCount(cue)), ...all.filter(isCount)];
}
