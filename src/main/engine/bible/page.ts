import type { BibleFact, BiblePage } from "../../../shared/bible";
import { distinct } from "../../../shared/lists";
import { childOf, type Event, isSure } from "../reader";
import { type Book, type BookFact, type BookSentence, evidenceOf, keyOfTrait, type Member, numberOf } from "../book";
import { describeDeed, isWorthALine, keyOfDeed } from "./deeds";
import { notableIn } from "./notable";
import type { OwnFact } from "./own-facts";
import { endsIn, wordingOf } from "./ranges";
import { tiesOf } from "./ties";
import { capitalised, uncapitalised } from "./wording";

const OF_THINGS: Record<string, string> = {
  has: "Is in the hands of",
  owns: "Belongs to",
  lost: "Is lost by",
  given: "Leaves the hands of",
  destroyed: "Is lost for good by",
};

type Gathered = Omit<BibleFact, "struck">;

const placed = (line: BookSentence) => ({ evidence: evidenceOf(line), from: numberOf(line), until: null });

function traitsOf(book: Book, member: Member, held: BookFact[], at: number): Gathered[] {
  const isHad = ({ trait }: BookFact) => /^(has|owns)$/.test(trait.value);
  const once = distinct(held, (one) =>
    isHad(one) ? [one.holder?.id, one.other?.id, endsIn(book).get(one)].join() : one,
  );
  const gathered = once.flatMap((one): Gathered[] => {
    const { trait, holder, other, claimedBy } = one;
    const until = endsIn(book).get(one) ?? Infinity;
    const fact = {
      key: keyOfTrait(trait),
      kind: trait.kind,
      claimedBy,
      ...placed(one),
      until: until <= at ? until : null,
    };
    if (other === member && trait.aspect === "holds") {
      const key = `${fact.key}|${trait.holder.entity.name}`;
      return holder && holder !== member ? [{ ...fact, key, text: `${OF_THINGS[trait.value]} ${holder.phrase}` }] : [];
    }
    return holder === member && trait.aspect !== "has kin" ? [{ ...fact, text: wordingOf(one) }] : [];
  });
  return distinct(gathered, ({ text, claimedBy }) => `${text}|${claimedBy === null}`);
}

/** Whom a clause is about, if there is little doubt. */
function subjectsOf(book: Book, { scene, sentence }: BookSentence, { clause, participants }: Event) {
  const slot = childOf(clause, "aux:pass") ? "object" : "subject";
  return participants
    .filter(
      (one) => one.slot === slot && sentence.mentions.some((mention) => mention.word === one.word && isSure(mention)),
    )
    .map(({ entity }) => book.who(scene, entity));
}

function deedsOf(book: Book, member: Member, lines: BookSentence[], held: BookFact[]): Gathered[] {
  const told = new Set(held.filter(({ holder }) => holder === member).map(({ trait: { word } }) => word));
  return lines.flatMap((line) =>
    line.sentence.events.flatMap((event): Gathered[] => {
      if (!isWorthALine(event, line.sentence) || told.has(event.clause)) return [];
      const [subjects, deed] = [subjectsOf(book, line, event), describeDeed(event, line.sentence)];
      const fact = { key: keyOfDeed(event), kind: "deed", claimedBy: null, ...placed(line) } as const;
      if (subjects.includes(member)) return [{ ...fact, text: deed }];
      // A thing or a place does little, so its page tells what is done with it.
      const takesPart = event.participants.some(({ entity }) => book.who(line.scene, entity) === member);
      const [doer] = subjects;
      if (member.kind === "character" || !takesPart || doer?.kind !== "character") return [];
      return [{ ...fact, text: `${capitalised(doer.phrase)} ${uncapitalised(deed)}` }];
    }),
  );
}

/** What a reader knows of one member after the sentence `at`. */
export function pageOf(book: Book, member: Member, own: OwnFact[], at = Infinity): BiblePage {
  const lines = [...book.sentencesWith(member)].filter((line) => numberOf(line) <= at);
  const held = notableIn(book).filter((one) => (one.holder === member || one.other === member) && numberOf(one) <= at);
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
