/** Trains the three chances by which a statement is appraised, and how the judge's opinion changes the first. */
import { type SheetModels, toldOf } from "../../../src/main/engine/bible/sheet/statements";
import { cluesToWhose, passageFor } from "../../../src/main/engine/bible/sheet/whose";
import { appraised, cluesOf, type WorthWeights } from "../../../src/main/engine/bible/sheet/worth";
import type { Book } from "../../../src/main/engine/book";
import type { Judge } from "../../../src/main/engine/models";
import type { Clues } from "../../../src/main/engine/reader";
import { groupBy } from "../../../src/shared/lists";
import { fitChoices, rounded } from "../../choices";
import { keyOfLine, keyOfTold, type ToldLine } from "./labels";

const DECAY = 3;

/** The judge is asked whose so many statements are, of those that have some chance. */
const JUDGED = { statements: 400, leastChance: 0.15 };

export type Example = ToldLine & { clues: Clues; passage: string | undefined; claim: string; isStranger: boolean };

/** The labelled lines that the book still gives to the same people. */
export async function examplesIn(models: Omit<SheetModels, "judge">, book: Book, lines: ToldLine[]) {
  const examples: Example[] = [];
  for (const [who, own] of groupBy(lines, ({ who }) => who)) {
    const member = book.cast.members.find(({ name, names }) => name === who || names.has(who));
    if (!member) continue;
    const told = await toldOf(models, book, member);
    const labelled = new Map(own.map((line) => [keyOfLine(line), line]));
    cluesOf(book, member, told).forEach((clues, index) => {
      const one = told[index]!;
      const line = labelled.get(keyOfTold(one));
      const isStranger = one.stranger !== undefined;
      if (line) examples.push({ ...line, clues, passage: passageFor(book, one), claim: one.claim, isStranger });
    });
  }
  return examples;
}

function fit(some: Example[], isSo: (example: Example) => boolean): Clues {
  const choices = some.map((one) => ({
    weight: 1,
    options: [
      { clues: one.clues, isRight: isSo(one) },
      { clues: {}, isRight: !isSo(one) },
    ],
  }));
  return rounded(fitChoices(choices, { decayOf: () => DECAY }));
}

const isTrue = ({ label }: Example) => label !== "wrong";
const isKept = (one: Example) => isTrue(one) && one.label !== "passing";

export async function trained(examples: Example[], judge: Judge): Promise<WorthWeights & { whose: Clues }> {
  const weights = {
    true: fit(examples, isTrue),
    kept: fit(examples.filter(isTrue), isKept),
    key: fit(examples.filter(isKept), ({ isKey }) => isKey),
  };
  const open = examples
    .map((one) => ({ ...one, ...appraised(one.clues, weights) }))
    .filter(({ passage, trust, belongs }) => passage && trust * belongs >= JUDGED.leastChance);
  const step = Math.ceil(open.length / JUDGED.statements);
  const judged: Example[] = [];
  for (const one of open.filter((_, place) => place % step === 0)) {
    const { entailed } = await judge(one.passage!, one.claim);
    judged.push({ ...one, clues: cluesToWhose(one.trust, entailed, one.isStranger) });
  }
  return { ...weights, whose: fit(judged, isTrue) };
}
