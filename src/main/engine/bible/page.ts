import type { BibleFact, BiblePage } from "../../../shared/bible";
import { distinct } from "../../../shared/lists";
import { inSlot } from "../reader";
import { type Book, evidenceOf, type Held, keyOfTrait, type Line, numberOf } from "./book";
import { add } from "./cast/census";
import { commonest } from "./cast/forms";
import type { Member } from "./cast/member";
import { dealingsIn } from "./dealings";
import { deedOf, isWorthALine, keyOfDeed } from "./deeds";
import type { OwnFact } from "./own-facts";
import { endsIn, wordingOf } from "./ranges";
import { inverseOf, nounFor, tieOf } from "./traits";

const MOST_TIES = 12;
const OF_THINGS: Record<string, string> = {
  has: "Is in the hands of",
  owns: "Belongs to",
  lost: "Is lost by",
  given: "Leaves the hands of",
  destroyed: "Is lost for good by",
};

type Gathered = Omit<BibleFact, "struck">;

const placed = (line: Line) => ({ evidence: evidenceOf(line), from: numberOf(line), until: null });

function traitsOf(book: Book, member: Member, held: Held[], at: number): Gathered[] {
  const denied = new Set(
    held.filter(({ holder, trait }) => holder === member && trait.value === "no").map(({ trait }) => trait.aspect),
  );
  return held.flatMap((one): Gathered[] => {
    const { trait, holder, other, claimedBy } = one;
    const until = endsIn(book).get(one) ?? Infinity;
    const fact = {
      key: keyOfTrait(trait),
      kind: trait.kind,
      claimedBy,
      ...placed(one),
      until: until <= at ? until : null,
    };
    if (other === member && trait.aspect === "holds" && holder && holder !== member) {
      return [
        { ...fact, key: `${fact.key}|${trait.holder.entity.name}`, text: `${OF_THINGS[trait.value]} ${holder.phrase}` },
      ];
    }
    // That someone walks or hears is news only of one who could not.
    const isNews = trait.value !== "yes" || denied.has(trait.aspect);
    const isPlain = trait.aspect === "has kin" || (trait.aspect === "holds" && other === member);
    return holder === member && isNews && !isPlain ? [{ ...fact, text: wordingOf(one) }] : [];
  });
}

function deedsOf(book: Book, member: Member, lines: Line[], held: Held[]): Gathered[] {
  const told = new Set(
    held
      .filter(({ holder, trait }) => holder === member && trait.value !== "yes")
      .flatMap(({ trait: { word } }) => [word, word.head]),
  );
  return lines.flatMap((line) =>
    line.sentence.events.flatMap((event): Gathered[] => {
      const [subjects, isIt] = [
        inSlot(event, "subject"),
        ({ entity }: { entity: Parameters<Book["who"]>[1] }) => book.who(line.scene, entity) === member,
      ];
      const isOwn = subjects.some(isIt);
      // A thing or a place does little, so its page tells what is done with it.
      const doer =
        !isOwn &&
        member.kind !== "character" &&
        event.participants.some(isIt) &&
        book.who(line.scene, subjects[0]?.entity);
      if (!(isOwn || doer) || !isWorthALine(event) || told.has(event.clause)) return [];
      const deed = deedOf(event);
      const text = doer
        ? `${doer.phrase.replace(/^./, (first) => first.toUpperCase())} ${deed.charAt(0).toLowerCase()}${deed.slice(1)}`
        : deed;
      return [{ key: keyOfDeed(event), kind: "deed", text, claimedBy: event.claimedBy, ...placed(line) }];
    }),
  );
}

function tiesOf(book: Book, member: Member, held: Held[], at: number): BiblePage["ties"] {
  const shared = new Map<Member, number>();
  for (const dealing of dealingsIn(book)) {
    const other = dealing.between.includes(member) && dealing.between.find((one) => one !== member)!;
    if (other && other.kind === "character" && numberOf(dealing) <= at) add(shared, other);
  }
  const relations = new Map<Member, Map<string, number>>();
  for (const { trait, holder, other } of held.filter(({ trait }) => trait.aspect.endsWith("kin"))) {
    const relative = holder === member ? other : other === member ? holder : undefined;
    if (
      !relative ||
      relative === member ||
      relative.entry?.struck.includes(keyOfTrait(trait)) ||
      member.entry?.struck.includes(keyOfTrait(trait))
    )
      continue;
    const noun = relative === holder ? trait.value : nounFor(inverseOf(tieOf(trait.value)!), relative.pronoun);
    if (noun) add(relations.set(relative, relations.get(relative) ?? new Map<string, number>()).get(relative)!, noun);
    add(shared, relative);
  }
  const ranked = [...shared]
    .sort(([a, ours], [b, theirs]) => Number(b.isNamed) - Number(a.isNamed) || theirs - ours)
    .slice(0, MOST_TIES);
  return ranked.map(([other, count]) => ({
    id: other.id,
    name: other.name,
    relation: commonest(relations.get(other) ?? new Map<string, number>()) ?? null,
    shared: count,
  }));
}

/** What a reader knows of one member after the sentence `at`. */
export function pageOf(book: Book, member: Member, own: OwnFact[], at = Infinity): BiblePage {
  const lines = [...book.linesOf(member)].filter((line) => numberOf(line) <= at);
  const held = book.held.filter(
    (one) => (one.holder === member || one.other === member) && numberOf(one) <= at && one.scene.mode !== "dream",
  );
  const waking = lines.filter(({ scene }) => scene.mode !== "dream");
  const gathered = distinct(
    [...traitsOf(book, member, held, at), ...deedsOf(book, member, waking, held)],
    ({ key }) => key,
  );
  const written = (member.entry?.facts ?? []).map(({ id, text }): Gathered => {
    const kind = own.find((fact) => fact.text === text.trim())?.traits[0]?.kind ?? "deed";
    return { key: id, kind, text, claimedBy: null, evidence: null, from: 0, until: null };
  });
  const [first, last] = [lines[0], lines.at(-1)];
  return {
    id: member.id,
    facts: [...written, ...gathered].map((fact) => ({
      ...fact,
      struck: member.entry?.struck.includes(fact.key) ?? false,
    })),
    ties: tiesOf(book, member, held, at),
    first: first ? evidenceOf(first) : null,
    last: last ? evidenceOf(last) : null,
  };
}
