/** Picks the few statements that make a sheet, and has the judge check only those. */
import { best, distinct, grouped } from "../../../../shared/lists";
import type { Field } from "../../../../shared/sheet";
import { add, numberOf } from "../../book";
import { wordSet } from "../../reader";
import type { LastingStatement } from "./statements";

export const MOST_LINES = 25;
/** The judge is asked at most this often for one sheet. */
const MOST_TRIED = 45;
/** A sheet is left short rather than filled with lines that are worth less than this. */
const LEAST_WORTH = 0.3;
const LEAST_LASTING = 0.6;
/** For each field, what is left of a line's worth after each that is there already. */
const FADING: Record<Field, number> = {
  role: 0.8,
  age: 0.55,
  looks: 0.92,
  origin: 0.85,
  home: 0.65,
  family: 0.85,
  nature: 0.7,
  habits: 0.75,
  skills: 0.75,
  belongings: 0.75,
  wants: 0.65,
  fate: 0.7,
};
/** What a line keeps of its worth when it is only a character's word. */
const HEARSAY = 0.9;
/** And what it gains for each doubling of the times that it is told. */
const RETOLD = 0.15;

const SLIGHT = wordSet(`a an the is was has had been have of in on at to for with by from and or as his her their its
  he she it him them s very so too also still now quite rather own man woman`);

/** The words that carry a line's meaning. */
const contentOf = ({ text }: LastingStatement) =>
  new Set((text.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).filter((word) => !SLIGHT.has(word)));

/** All the places in which the book says one thing, the most trustworthy first. */
export type Tellings = [LastingStatement, ...LastingStatement[]];

const trustIn = ({ lasting, mention, claimedBy }: LastingStatement) =>
  lasting ** 2 * mention.chance * (claimedBy ? HEARSAY : 1);

export const tellingsIn = (statements: LastingStatement[]): Tellings[] =>
  grouped(statements, (one) => [...contentOf(one)].sort().join()).map(
    (same) => same.sort((a, b) => trustIn(b) - trustIn(a)) as Tellings,
  );

/** A line that is not on the sheet yet. */
interface Waiting {
  tellings: Tellings;
  content: string[];
  bonus: number;
  /** How many of its tellings have failed. */
  tried: number;
}

/**
 * The best lines, in order of worth, each as it is found.
 * @param passes Whether a statement may be shown.
 */
export async function* chosenFrom(
  statements: LastingStatement[],
  passes: (statement: LastingStatement) => Promise<boolean>,
): AsyncGenerator<Tellings> {
  const waiting = new Set<Waiting>(
    tellingsIn(statements.filter(({ lasting }) => lasting >= LEAST_LASTING)).map((tellings) => {
      const times = distinct(tellings, numberOf).length;
      return { tellings, content: [...contentOf(tellings[0])], bonus: 1 + RETOLD * Math.log2(times), tried: 0 };
    }),
  );
  const counts = new Map<Field, number>();
  const said: Set<string>[] = [];
  function worthOf({ tellings, content, bonus, tried }: Waiting): number {
    const next = tellings[tried];
    if (!next) return 0;
    const repeated = Math.max(0, ...said.map((line) => content.filter((word) => line.has(word)).length));
    const novelty = content.length > 0 ? Math.sqrt(1 - repeated / content.length) : 0;
    return (
      trustIn(next) *
      (tried > 0 ? 0.8 ** tried : 1) *
      bonus *
      novelty *
      FADING[next.field] ** (counts.get(next.field) ?? 0)
    );
  }

  for (let tries = 0; tries < MOST_TRIED && said.length < MOST_LINES; tries++) {
    const line = best(waiting, worthOf);
    if (!line || worthOf(line) < LEAST_WORTH) return;
    const statement = line.tellings[line.tried++]!;
    if (!(await passes(statement))) continue;
    waiting.delete(line);
    add(counts, statement.field);
    said.push(contentOf(statement));
    yield [statement, ...line.tellings.filter((one) => one !== statement)];
  }
}
