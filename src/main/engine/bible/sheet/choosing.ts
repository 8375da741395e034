/** Picks the few statements that make a sheet, and has the judge check only those. */
import { best, grouped } from "../../../../shared/lists";
import type { Field } from "../../../../shared/sheet";
import { add, inverseOf, tieOf } from "../../book";
import type { LastingStatement } from "./statements";
import { contentOf } from "./worth";

export const MOST_LINES = 25;
/** The judge is asked at most this often for one sheet. */
const MOST_TRIED = 50;
/** A sheet is left short rather than filled with lines that are worth less than this. */
const LEAST_WORTH = 0.28;
/** What one sentence tells of one field shares a line, up to this many characters. */
const LONGEST_LINE = 80;
/** For each field, what is left of a line's worth after each that is there already. */
const FADING: Record<Field, number> = {
  role: 0.84,
  age: 0.7,
  looks: 0.92,
  origin: 0.86,
  home: 0.65,
  family: 0.84,
  nature: 0.75,
  habits: 0.75,
  skills: 0.75,
  belongings: 0.78,
  wants: 0.6,
  fate: 0.7,
};
/** And what is left of it each time that the judge turns down one of its tellings. */
const TURNED_DOWN = 0.8;

/** All the places in which the book says one thing. The first is the one that is quoted. */
export type Tellings = [LastingStatement, ...LastingStatement[]];

/** One or more things that one sentence tells. */
export type Line = [Tellings, ...Tellings[]];

export const tellingsIn = (statements: LastingStatement[]) =>
  grouped(statements, (one) => contentOf(one).sort().join()) as Tellings[];

/** What a line adds. "Is Bo’s poor wife" adds nothing to "Has a husband, Bo". */
function newsIn(statement: LastingStatement): string[] {
  const content = contentOf(statement);
  const noun = content.find(tieOf);
  if (!noun || statement.field !== "family" || !/^(Is|Has) /.test(statement.text)) return content;
  const names = statement.text.match(/(?<= )\p{Lu}\p{L}*/gu);
  const tie = tieOf(noun)!;
  return names ? [`${[tie, inverseOf(tie)].sort().join()} ${names.join()}`] : [noun];
}

const openingOf = ({ text }: LastingStatement) => /^(Has|Is|Wears) (?!been|not|never)/.exec(text)?.[0];

/** "Has red hair; a round face". */
export const textOf = (line: Line) =>
  line.map(([one], place) => (place === 0 ? one.text : one.text.slice(openingOf(one)!.length))).join("; ");

function hasRoomFor(line: Line, next: LastingStatement): boolean {
  const [[first]] = line;
  const isAlike = first.sentence === next.sentence && first.field === next.field && first.claimedBy === next.claimedBy;
  const opening = openingOf(next);
  return (
    isAlike && opening !== undefined && opening === openingOf(first) && textOf([...line, [next]]).length <= LONGEST_LINE
  );
}

/**
 * The sheet's lines, each time that they gain something. The best comes first.
 * @param passes Whether a statement may be shown.
 */
export async function* chosenFrom(
  statements: LastingStatement[],
  passes: (statement: LastingStatement) => Promise<boolean>,
): AsyncGenerator<Line[]> {
  const waiting = new Set(
    tellingsIn(statements).map((tellings) => ({
      tellings: tellings.sort((a, b) => b.worth - a.worth),
      content: newsIn(tellings[0]),
      tried: 0,
    })),
  );
  const lines: Line[] = [];
  const counts = new Map<Field, number>();
  const said = new Set<string>();
  const lineFor = (next: LastingStatement) => lines.find((line) => hasRoomFor(line, next));

  function worthNow({ tellings, content, tried }: { tellings: Tellings; content: string[]; tried: number }): number {
    const next = tellings[tried];
    const fresh = content.filter((word) => !said.has(word)).length;
    if (!next || fresh === 0) return 0;
    const fading = lineFor(next)
      ? 1
      : lines.length < MOST_LINES
        ? FADING[next.field] ** (counts.get(next.field) ?? 0)
        : 0;
    return next.worth * TURNED_DOWN ** tried * Math.sqrt(fresh / content.length) * fading;
  }

  for (let tries = 0; tries < MOST_TRIED; tries++) {
    const chosen = best(waiting, worthNow);
    if (!chosen || worthNow(chosen) < LEAST_WORTH) return;
    const statement = chosen.tellings[chosen.tried++]!;
    if (!(await passes(statement))) continue;
    waiting.delete(chosen);
    for (const word of [...chosen.content, ...contentOf(statement)]) said.add(word);
    const tellings: Tellings = [statement, ...chosen.tellings.filter((one) => one !== statement)];
    const line = lineFor(statement);
    if (line) line.push(tellings);
    else {
      lines.push([tellings]);
      add(counts, statement.field);
    }
    yield lines;
  }
}
