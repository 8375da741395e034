/** Who is kin to whom, whichever of the two the book or the writer says it of. */
import { at as itemAt, grouped } from "../../../../shared/lists";
import type { Family } from "../../../../shared/sheet";
import { type Book, inverseOf, type Member, nounFor, type Tie, tieOf } from "../../book";
import type { Judge } from "../../models";
import type { Mention } from "../../reader";
import { notableOf } from "../notable";
import type { OwnFact } from "../own-facts";
import { chanceShown, PASSED } from "./judging";
import { statedBy } from "./typed";

const MOST = { people: 16, steps: 2 };
/** How many generations later than someone each of their kin is. */
const LATER: Partial<Record<Tie, number>> = {
  grandparent: -2,
  parent: -1,
  uncle: -1,
  child: 1,
  nephew: 1,
  grandchild: 2,
};

/** What a relative is to someone. */
interface Kin {
  relative: Member;
  tie: Tie;
  noun: string;
}

interface Sources {
  own: OwnFact[];
  /** The number of the last sentence to count. */
  at: number;
  judge: Judge | undefined;
}

/** From "the holder is the other's `noun`", what one of the two is to `member`, who is the other of them. */
function kinFrom(member: Member, holder: Member | undefined, noun: string, other: Member | undefined): Kin[] {
  const tie = tieOf(noun);
  if (!tie || holder?.kind !== "character" || other?.kind !== "character" || holder === other) return [];
  if (other === member) return [{ relative: holder, tie, noun }];
  const inverse = inverseOf(tie);
  return holder === member ? [{ relative: other, tie: inverse, noun: nounFor(inverse, other.pronoun) ?? "kin" }] : [];
}

function writtenKin(book: Book, member: Member, own: OwnFact[]): Kin[] {
  return own.flatMap(({ entry, traits }) => {
    const who = (one: Mention | undefined) =>
      one?.form === "name"
        ? book.cast.named(one.text)
        : one?.form === "pronoun"
          ? book.cast.withId(entry.id)
          : undefined;
    return traits.flatMap(({ aspect, holder, value, other }) =>
      aspect === "kin" ? kinFrom(member, who(holder), value, who(other)) : [],
    );
  });
}

/** The writer's word first. Of the book's, what it says most often of two people, if the judge agrees. */
async function kinOf(book: Book, member: Member, { own, at, judge }: Sources): Promise<Kin[]> {
  const found = writtenKin(book, member, own);
  const told = notableOf(book, member)
    .filter(({ stated, isStruck, number }) => stated.aspect.endsWith("kin") && !isStruck && number <= at)
    .flatMap((fact) => kinFrom(member, fact.holder, fact.stated.value, fact.other).map((kin) => ({ ...kin, fact })));
  const ranked = grouped(told, ({ relative, tie }) => `${relative.number} ${tie}`).sort(
    (a, b) => Number(b[0]!.relative.isNamed) - Number(a[0]!.relative.isNamed) || b.length - a.length,
  );
  for (const same of ranked) {
    const { fact, ...kin } = itemAt(same, 0);
    const { relative, tie, noun } = kin;
    // "Ana’s sister", where a sister has a name, is most likely she.
    if (found.some((one) => one.relative === relative || (!relative.isNamed && one.noun === noun))) continue;
    if (!relative.isNamed && (relative.owner !== member || same.length < 2 || tie === "other")) continue;
    if (!judge || !relative.isNamed || (await chanceShown(judge, book, statedBy(fact))) >= PASSED) found.push(kin);
  }
  return found;
}

function tieBetween(member: Member, { relative, tie }: Kin): Family["ties"][number] {
  if (tie === "parent") return { between: [relative.id, member.id], kind: tie };
  const kind = tie === "child" ? "parent" : tie === "spouse" || tie === "sibling" ? tie : "other";
  return { between: [member.id, relative.id], kind };
}

export async function familyOf(book: Book, member: Member, sources: Sources): Promise<Family | null> {
  const placed = new Map([[member, { generation: 0, steps: 0, relation: null as string | null }]]);
  const ties = new Map<string, Family["ties"][number]>();
  for (const [one, { generation, steps }] of placed) {
    for (const kin of await kinOf(book, one, sources)) {
      const { relative, tie, noun } = kin;
      const theirs = generation + (LATER[tie] ?? 0);
      const isNew = !placed.has(relative) && steps < MOST.steps && placed.size < MOST.people;
      // Only the nearest kin are drawn without a name, and only where nobody near has that place already.
      const isWanted = relative.isNamed || one === member;
      if (isNew && isWanted)
        placed.set(relative, { generation: theirs, steps: steps + 1, relation: `${one.possessive} ${noun}` });
      if (placed.get(relative)?.generation === theirs)
        ties.set([one.number, relative.number].sort().join(), tieBetween(one, kin));
    }
  }
  const people = [...placed].map(([{ id, name }, { generation, relation }]) => ({ id, name, generation, relation }));
  return people.length > 1 ? { people, ties: [...ties.values()] } : null;
}
