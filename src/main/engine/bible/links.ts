/** Kinship and belongings, and every deed that joins two members. What is struck joins nobody. */
import type { Status } from "../../../shared/story";
import {
  add,
  type Book,
  type BookFact,
  isPassing,
  type Member,
  remembered,
  type Scene,
  type SceneDeed,
  type Statement,
} from "../book";
import { notableIn } from "./notable";

/** Something that the book states of two members, however often. */
export interface Link {
  from: Member;
  label: string;
  to: Member;
  status: Status;
  /** For kinship and belongings, which hold over a range of the story: the first that tells it. */
  fact: BookFact | undefined;
  /** Of the first telling, where that is a deed. */
  claimedBy: string | null;
  tellings: { scene: Scene; statement: Statement }[];
}

/** Two members with links between them, either way. */
export interface Pair {
  one: Member;
  other: Member;
  counts: Record<Status, number>;
}

type Visit = (
  from: Member,
  label: string,
  to: Member,
  status: Status,
  scene: Scene,
  told: BookFact | SceneDeed,
) => void;

export const SPEAKING = "speak to";

/** Each quotation with a known speaker and hearer, as a deed of the speaker's. */
export const talksIn = remembered(({ quotations }: Scene["digest"]) =>
  quotations.flatMap(({ sentence, speaker, hearer }): SceneDeed[] =>
    speaker && hearer
      ? [
          {
            sentence,
            word: "speak",
            key: SPEAKING,
            status: "true",
            claimedBy: null,
            party: [speaker, hearer],
            links: [],
          },
        ]
      : [],
  ),
);

const linkableIn = remembered((book: Book) =>
  book.cast.members.filter((member) => !book.isBodyPart(member) && !isPassing(book, member)),
);

/** Each time that the book states a link. A book has tens of thousands, and this is done after every edit, so it makes no objects. */
function visitLinks(book: Book, isWanted: (member: Member) => boolean, visit: Visit): void {
  const { cast, strikes } = book;
  const wanted: boolean[] = [];
  for (const member of linkableIn(book)) wanted[member.number] = isWanted(member);

  for (const fact of notableIn(book)) {
    const { scene, stated, holder, other, isStruck } = fact;
    if (!holder || !other || holder === other || isStruck || !wanted[holder.number] || !wanted[other.number]) continue;
    if (stated.aspect.endsWith("kin")) visit(holder, `${stated.value} of`, other, "true", scene, fact);
    else if (stated.value === "owns") visit(holder, "have", other, "true", scene, fact);
  }
  for (const scene of book.scenes) {
    for (const deed of scene.digest.deeds) {
      for (const link of deed.links) {
        const from = cast.of(scene.place, link.from);
        const to = from && wanted[from.number] ? cast.of(scene.place, link.to) : undefined;
        if (!from || !to || from === to || !wanted[to.number]) continue;
        // A character's page has only what they do, and a thing's has what is done with it too.
        if (from.entry && strikes.has(from, scene, { ...deed, thing: link.thing })) continue;
        if (to.entry && to.kind !== "character" && strikes.has(to, scene, { ...deed, thing: link.thing })) continue;
        visit(from, link.label, to, scene.mode === "dream" ? "unreal" : deed.status, scene, deed);
      }
    }
    for (const talk of talksIn(scene.digest)) {
      const from = cast.of(scene.place, talk.party[0]);
      const to = cast.of(scene.place, talk.party[1]);
      if (from && to && from !== to && wanted[from.number] && wanted[to.number] && !strikes.has(from, scene, talk))
        visit(from, SPEAKING, to, scene.mode === "dream" ? "unreal" : "true", scene, talk);
    }
  }
}

/** Each way that a link with one label can stand between a pair has a bit of its own. */
const BITS = { true: 1, negated: 2, unreal: 4, backward: 8 };

type Partners = Map<Member, Pair & { labels: Map<string, number> }>;

/** Who is linked with whom, in the order that the book links them, and how many links each member has. */
export const pairsIn = remembered((book: Book) => {
  const pairs: Pair[] = [];
  const degrees = new Map<Member, number>();
  const known: Partners[] = [];
  visitLinks(
    book,
    () => true,
    (from, label, to, status) => {
      const isForward = from.number < to.number;
      const one = isForward ? from : to;
      const other = isForward ? to : from;
      const partners = (known[one.number] ??= new Map() as Partners);
      let pair = partners.get(other);
      if (!pair) {
        pair = { one, other, counts: { true: 0, negated: 0, unreal: 0 }, labels: new Map() };
        partners.set(other, pair);
        pairs.push(pair);
      }
      const seen = pair.labels.get(label) ?? 0;
      const bit = BITS[status] * (isForward ? 1 : BITS.backward);
      if (seen & bit) return;
      pair.labels.set(label, seen | bit);
      pair.counts[status]++;
    },
  );
  for (const { one, other, counts } of pairs) {
    add(degrees, one, counts.true + counts.negated + counts.unreal);
    add(degrees, other, counts.true + counts.negated + counts.unreal);
  }
  return { pairs, degrees };
});

/** The links of some pairs, or of all, in the order that the book states them. */
export function linksOf(book: Book, pairs?: Pair[]): Link[] {
  const members = new Set(pairs?.flatMap(({ one, other }) => [one, other]));
  const links = new Map<string, Link>();
  visitLinks(
    book,
    (member) => !pairs || members.has(member),
    (from, label, to, status, scene, told) => {
      if (pairs && !pairs.some((pair) => joins(pair, from, to))) return;
      const key = `${from.number} ${to.number} ${status} ${label}`;
      const [fact, deed] = "stated" in told ? [told] : [undefined, told];
      const link: Link = links.get(key) ?? {
        from,
        label,
        to,
        status,
        fact,
        claimedBy: deed?.claimedBy ?? null,
        tellings: [],
      };
      links.set(key, link);
      link.tellings.push({ scene, statement: "stated" in told ? told.stated : told });
    },
  );
  return [...links.values()];
}

export const joins = ({ one, other }: Pair, from: Member, to: Member) =>
  (one === from && other === to) || (one === to && other === from);
