import type { BiblePage } from "../../../shared/bible";
import { add, type Book, type BookFact, commonest, inverseOf, isPassing, type Member, nounFor, tieOf } from "../book";
import { dealingsOf } from "./dealings";

const MOST_TIES = 12;

/** Those whom a member has had most to do with by the sentence `at`, and what they are to the member. */
export function tiesOf(book: Book, member: Member, facts: BookFact[], at: number): BiblePage["ties"] {
  const shared = new Map<Member, number>();
  for (const { between, scene, sentence } of dealingsOf(book, member)) {
    const other = between[0] === member ? between[1] : between[0];
    if (other.kind === "character" && scene.first + sentence <= at) add(shared, other);
  }
  const relations = new Map<Member, Map<string, number>>();
  for (const { stated, holder, other, isStruck } of facts.filter(({ stated }) => stated.aspect.endsWith("kin"))) {
    const relative = holder === member ? other : holder;
    if (!relative || isStruck) continue;
    const noun = relative === holder ? stated.value : nounFor(inverseOf(tieOf(stated.value)!), relative.pronoun);
    if (noun) add(relations.get(relative) ?? relations.set(relative, new Map()).get(relative)!, noun);
    add(shared, relative);
  }
  // "Ana’s sister", where a sister has a name, is most likely she.
  const namedAs = [...relations].flatMap(([one, nouns]) => (one.isNamed ? [...nouns.keys()] : []));
  const ranked = [...shared]
    .filter(([one]) => one.owner !== member || !namedAs.includes(one.noun))
    .filter(([one]) => relations.has(one) || !isPassing(book, one))
    .sort(([a, ours], [b, theirs]) => Number(b.isNamed) - Number(a.isNamed) || theirs - ours);
  return ranked.slice(0, MOST_TIES).map(([other, count]) => ({
    id: other.id,
    name: other.name,
    relation: commonest(relations.get(other) ?? new Map<string, number>()) ?? null,
    shared: count,
  }));
}
