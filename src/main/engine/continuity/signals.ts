/** All that speaks for or against a suspect, as numbers. `models/verdict` learns what each is worth. */
import { chanceShown } from "../bible";
import { add, type Member, numberOf, remembered } from "../book";
import type { Judge } from "../models";
import type { Sentence } from "../reader";
import { excusesFor } from "./excuses";
import type { Narrative } from "./narrative";
import type { Pairing } from "./pairs";
import { barely, explained, type Question, retold, statementOf } from "./retelling";
import { isSpoken, type Side, type Suspect, wordOf } from "./suspect";

export type Signals = Record<string, number | boolean>;

export interface Judges {
  /** Of whether a later sentence conflicts with an earlier one. */
  conflicts: Judge;
  /** Of whether a passage shows a claim. */
  shown: Judge;
}

/** Below these chances a suspect is cleared at once: of a conflict, and that the earlier sentence says what it was taken to. */
const LEAST = { conflict: 0.35, moreInABook: 0.25, conflictOfFacts: 0.15, shown: 0.3 };

const logOdds = (chance: number) => Math.log((chance + 0.005) / (1.005 - chance));

/** In how many of the sentences about a member each word stands. */
const usesOf = remembered((member: Member, narrative: Narrative) => {
  const uses = new Map<string, number>();
  for (const { sentence } of narrative.sentencesWith(member))
    for (const lemma of new Set(sentence.words.map((word) => word.lemma))) add(uses, lemma);
  return uses;
});

/** How sure the reader is that a sentence is about a member. */
function sureness(narrative: Narrative, side: Side, about: Member | undefined): number {
  if (!about || side.scene.place < 0) return 1;
  const own = side.sentence.mentions.filter(({ entity }) => narrative.book.who(side.scene, entity) === about);
  return Math.max(0, ...own.map(({ form, chance }) => (form === "name" ? 1 : chance)));
}

function circumstancesOf(narrative: Narrative, suspect: Suspect): Signals {
  const { earlier, later, about, ground, kind, gist, odds = 0, isGuess = false } = suspect;
  const isNear = narrative.isNear(earlier, later);
  const isRepeated = (side: Side) => !!about && (usesOf(about, narrative).get(wordOf(side).lemma) ?? 0) > 1;
  return {
    bulk: 3 * narrative.bulk,
    facts: ground === "facts",
    death: kind === "death",
    possession: kind === "possession",
    near: isNear,
    // What a writer contradicts in the next breath is meant.
    fresh: earlier.scene !== later.scene ? 0 : 1 / Math.max(1, numberOf(later) - numberOf(earlier)),
    matter: Math.min(odds, 6),
    guess: isGuess,
    aboutNobody: !about,
    whoseDoubt: 1 - sureness(narrative, earlier, about),
    laterNamed: !!about && later.sentence.mentions.some((one) => narrative.book.names(later.scene, one, about)),
    spoken: isSpoken(earlier),
    laterRepeated: !isNear && !gist && isRepeated(later),
    goneLongSince: !isNear && !!gist,
    ...excusesFor(narrative, suspect),
  };
}

/** What the two sentences alone give. Undefined if that clears the suspect, as it does most. */
export async function firstSignalsOf(suspect: Suspect, { narrative }: Pairing, judges: Judges) {
  const { earlier, later, gist, ground, about } = suspect;
  let shown = gist ? (await judges.shown(retold(narrative, earlier, about), gist.shown)).entailed : 1;
  if (shown < LEAST.shown) return undefined;
  const [passage, claim] = barely(narrative, suspect);
  const { contradicted } = await judges.conflicts(passage, claim);
  const least = ground === "facts" ? LEAST.conflictOfFacts : LEAST.conflict + narrative.bulk * LEAST.moreInABook;
  if (contradicted < least) return undefined;
  const statement = statementOf(earlier);
  if (statement) shown = await chanceShown(judges.shown, narrative.book, statement);
  if (shown < LEAST.shown) return undefined;
  return {
    conflict: logOdds(contradicted),
    conflictFar: narrative.isNear(earlier, later) ? 0 : logOdds(contradicted),
    secondOpinion: logOdds((await judges.shown(passage, claim)).contradicted),
    unshown: 1 - shown,
    ...circumstancesOf(narrative, suspect),
  };
}

/**
 * How far the log odds of a conflict fall when the judge sees what might explain it. Each can only count against a suspect.
 * @param sentences Those of the later one's scene, where it goes on past the book.
 */
export async function fallsOf(suspect: Suspect, pairing: Pairing, judge: Judge, sentences?: Sentence[]) {
  const oddsOf = async (question: Question) => logOdds((await judge(...question)).contradicted);
  const alone = await oddsOf(barely(pairing.narrative, suspect));
  const fallWith = async (question: Question | undefined) =>
    question ? Math.max(0, alone - (await oddsOf(question))) : 0;
  const { singly, together } = explained(pairing, suspect, sentences);
  let most = 0;
  for (const question of singly) most = Math.max(most, await fallWith(question));
  // Between two that are far apart, a sentence that seems to explain the change is seldom about it.
  const isNear = pairing.narrative.isNear(suspect.earlier, suspect.later);
  return {
    explainedNear: isNear ? most : 0,
    explainedFar: isNear ? 0 : most,
    explainedTogether: await fallWith(together),
  };
}

export type Falls = Awaited<ReturnType<typeof fallsOf>>;
