/** A sentence's words of time, gathered clause by clause. */
import { childOf, childrenOf, markerOf, type Sentence, type Word, wordSet } from "../../reader";
import { ANY_TIME, around, AT_ONCE, type Gap, inDays, inHours, scaled, SOME_TIME_LATER, upTo, YEAR } from "../gap";
import { type Phrase, phrasesIn, wordsBefore } from "../phrases";
import { agedOne, readFigure } from "./ages";
import { bearingOf, isElsewhen } from "./bearing";
import { clauseOver, eventOf, frameOf, headOf, isPerfect, isSpoken, timedWith, wordingOf } from "./clauses";
import { blankCue, type Cue } from "./cue";
import { generationsIn, seniorityIn } from "./kin";
import { addCount, addOccasion } from "./counts";
import { occasionAfter, occasionOfNoun } from "./occasions";
import { countsYears, type Run, runsOf } from "./runs";
import { stayIn } from "./stays";

const ENDING = wordSet("arrive reach land dock finish end wake awake return release emerge back home out");
const SLEEPING = wordSet("sleep wake awake doze");
const NAMES_TOO = /^(April|May|June|August)$/;

/** The cues of one sentence, by the word that each hangs on. */
export class SentenceCues {
  private readonly byWord = new Map<Word, Cue>();

  constructor(
    readonly sentence: Sentence,
    private readonly paragraph: number,
  ) {}

  /** Undefined where the word's clause is not so. */
  cueOver(word: Word): Cue | undefined {
    const own = clauseOver(this.sentence, word);
    const clause = timedWith(this.sentence, own);
    const frame = frameOf(this.sentence, own) && frameOf(this.sentence, clause);
    return frame && this.cueAt(clause, frame);
  }

  cueAt(word: Word, frame: Cue["frame"]): Cue {
    const cue = this.byWord.get(word) ?? blankCue(this.sentence.index, this.paragraph, frame);
    this.byWord.set(word, cue);
    return cue;
  }

  entries(): [Word, Cue][] {
    return [...this.byWord];
  }
}

function addStamps(cue: Cue, sentence: Sentence, { phrases }: Run): void {
  for (const { stamp, isSeason, fault, ...span } of phrases)
    if (stamp) cue.stamps.push({ stamp, isSeason, fault, said: wordingOf(sentence, span) });
}

function addStep(cues: SentenceCues, run: Run, phrase: Phrase, head: Word): void {
  const { sentence } = cues;
  const step = { ...phrase.step!, said: wordingOf(sentence, phrase) };
  const before = wordsBefore(sentence.text, run.start);
  const isOfNoun = /^(nmod|nmod:poss|obj)$/.test(head.relation) && /^(of|about)?$/.test(markerOf(head)) && step.gap.hours === undefined && !/later|after|ago|before|earlier/i.test(phrase.text);
  const cue = isElsewhen(before.replace(/\b(about|not) $/i, "")) || isOfNoun ? undefined : cues.cueOver(head);
  if (!cue) return;
  const occasion = step.from === "occasion" ? occasionAfter(sentence, phrase.end) : undefined;
  if (cue.step) return void (Math.abs(step.gap.likely) < 1 && addStamps(cue, sentence, run));
  // A speaker's "next day" counts from wherever their own tale has got to.
  const isAdrift = isSpoken(sentence, head) && step.from === "story";
  cue.step = isAdrift ? { ...step, gap: ANY_TIME } : { ...step, occasion };
  if (isAdrift || (step.from === "speaker" && step.gap.likely > 0)) cue.frame = "aside";
  if (step.from === "speaker" && step.gap.likely < 0 && isSpoken(sentence, head)) cue.frame = "aside";
  addStamps(cue, sentence, run);
}

function addDate(cues: SentenceCues, run: Run, head: Word): void {
  const { sentence } = cues;
  const before = wordsBefore(sentence.text, run.start);
  const isName = NAMES_TOO.test(head.text) && run.phrases.length === 1 && head.kind === "person" && !/\bin $/i.test(before);
  const isNoSeason = run.phrases[0]!.isSeason && (head.class === "VERB" || /\b(at|by|on|near|an?|his|her) (the )?$/i.test(before) && head.relation.startsWith("obl") && /^(spring|fall)$/.test(head.lower));
  const isRounded = run.phrases[0]!.figure !== undefined;
  const bearing = isName || isNoSeason || (!isRounded && isElsewhen(before)) ? undefined : isRounded && !childOf(head, "cop") ? { on: "clause" as const } : bearingOf(sentence, head);
  if (bearing?.on === "noun") {
    const cue = cues.cueAt(bearing.noun, "aside");
    const said = wordingOf(sentence, run);
    cue.claims.push({ ...occasionOfNoun(sentence, bearing.noun), since: AT_ONCE, manner: "dated", said });
    return addStamps(cue, sentence, run);
  }
  const cue = bearing && cues.cueOver(head);
  if (!cue) return;
  if (bearing.on === "remark") cue.isRemark = true;
  if (cue.frame === "perfect" && /\b(by|now|was)\W+(\w+ ){0,2}$/i.test(before)) cue.frame = "now";
  // Only "it is" says what the time is. "The wedding is on Friday" looks ahead.
  if (isSpoken(sentence, head) && bearing.on !== "remark") cue.frame = "aside";
  if (/\b(one|on a) (\w+ ){0,2}$/i.test(before) && !cue.step) cue.lapse = SOME_TIME_LATER;
  addStamps(cue, sentence, run);
}

function addAge(cues: SentenceCues, phrase: Phrase, head: Word): void {
  const { sentence } = cues;
  const [of, cue] = [agedOne(sentence, phrase), cues.cueOver(head)];
  if (!of || !cue || eventOf(sentence, clauseOver(sentence, head))?.status === "negated") return;
  const since = inDays(scaled(phrase.age!, YEAR));
  cue.claims.push({ name: "birth", of, circumstances: [], since, manner: "counted", said: wordingOf(sentence, phrase) });
  cue.seniorities.push(...generationsIn(sentence));
  const clause = clauseOver(sentence, head);
  const isWhen = (word: Word) => childOf(word, "advmod", "mark")?.lower === "when" || markerOf(word) === "by the time";
  const givesTheTime =
    /^(at|on|by|in)\b/.test(markerOf(head)) && !childOf(head, "cop") ||
    [clause, ...childrenOf(clause, "advcl")].some(isWhen) ||
    sentence.words.some(({ lower }) => /^(turn(ed|ing)|then|aged|time)$/.test(lower) && !isSpoken(sentence, head));
  if (givesTheTime) cue.lapse ??= ANY_TIME;
  // "Her daughter, who was four" is of the time of the clause around it.
  else if (cue.frame === "aside" && clause.relation === "acl:relcl" && !isSpoken(sentence, head) && !isPerfect(clause))
    cue.frame = frameOf(sentence, clauseOver(sentence, clause.head!)) === "now" ? "now" : "aside";
}

/** A gap that a sentence lets pass without measuring it. */
function lapseIn({ narration }: Sentence): Gap | undefined {
  const every = narration.find(({ lower }, at) => /^(day|night|morning|evening|week|month|year|summer|winter)$/.test(lower) && /^(every|each|one|after)$/.test(narration[at - 1]?.lower ?? ""));
  if (every) return /^(year|summer|winter)$/.test(every.lower) ? inDays([0, Infinity], YEAR) : SOME_TIME_LATER;
  return narration.some(({ lemma, class: kind }) => kind === "VERB" && SLEEPING.has(lemma)) ? upTo({ ...inHours(around(6, 6)), days: [0, 0] }) : undefined;
}

/** In the order in which the sentence has them. */
export function cuesIn(sentence: Sentence, paragraph: number): Cue[] {
  const root = sentence.words.find(({ head }) => !head);
  if (!root) return [];
  const cues = new SentenceCues(sentence, paragraph);
  const found = phrasesIn(sentence.text);
  const phrases = found.flatMap((phrase) => readFigure(sentence, phrase, countsYears(found)));
  for (const run of runsOf(sentence.text, phrases)) {
    const phrase = run.phrases.find(({ step }) => step) ?? run.phrases[0]!;
    const head = headOf(sentence, phrase.step ? phrase : run);
    if (!head) continue;
    if (phrase.step) addStep(cues, run, phrase, head);
    else if (phrase.stamp) addDate(cues, run, head);
    else if (phrase.age) addAge(cues, phrase, head);
    else if (phrase.olderBy) cues.cueOver(head)?.seniorities.push(...seniorityIn(sentence, phrase));
    else addCount(cues, phrase, head);
  }
  const isNow = frameOf(sentence, root) === "now" && !isSpoken(sentence, root);
  const lapse = isNow ? lapseIn(sentence) : undefined;
  if (lapse || (isNow && stayIn(sentence, root))) {
    const cue = cues.cueAt(root, "now");
    if (!cue.step && !cue.lasts) cue.lapse ??= lapse;
  }
  for (const [word, cue] of cues.entries()) {
    const event = eventOf(sentence, word);
    cue.isHeading = sentence.events.length === 0 && sentence.startsParagraph && sentence.speeches.length === 0;
    if (!event) continue;
    cue.isEnd = [word, ...childrenOf(word, "advmod", "compound:prt")].some(({ lemma }) => ENDING.has(lemma));
    if (childrenOf(word, "advcl").length > 0 || /\b(now|already|by then)\b/i.test(sentence.text)) cue.isRemark = false;
    if (cue.frame === "now" && !isSpoken(sentence, word)) cue.stay = stayIn(sentence, word);
    addOccasion(sentence, word, cue);
  }
  return cues.entries().map(([, cue]) => cue);
}
