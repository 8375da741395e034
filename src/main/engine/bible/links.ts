import type { Status } from "../../../shared/story";
import { type Book, type BookFact, type Member, remembered, type Scene, type Statement } from "../book";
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

/** The links between two members, either way. */
export interface Pair {
  one: Member;
  other: Member;
  links: Link[];
}

export interface Links {
  all: Link[];
  pairs: Pair[];
  /** How many each member has. */
  degrees: Map<Member, number>;
}

/** More than any cast has, so that two members' numbers make one. */
const MOST_MEMBERS = 2 ** 22;

/** Kinship and belongings, and then every deed that joins two members. What is struck joins nobody. */
export const linksIn = remembered((book: Book): Links => {
  const { cast, strikes } = book;
  const isBodyPart = remembered((member: Member) => book.isBodyPart(member));
  const { all, degrees }: Omit<Links, "pairs"> = { all: [], degrees: new Map() };
  const pairs = new Map<number, Pair & { known: Map<string, Link[]> }>();

  function linkFor(from: Member | undefined, label: string, to: Member | undefined, status: Status): Link | undefined {
    if (!from || !to || from === to || isBodyPart(from) || isBodyPart(to)) return undefined;
    const key = Math.min(from.number, to.number) * MOST_MEMBERS + Math.max(from.number, to.number);
    let pair = pairs.get(key);
    if (!pair) pairs.set(key, (pair = { one: from, other: to, links: [], known: new Map() }));
    let alike = pair.known.get(label);
    if (!alike) pair.known.set(label, (alike = []));
    let link = alike.find((one) => one.from === from && one.status === status);
    if (!link) {
      link = { from, label, to, status, fact: undefined, claimedBy: null, tellings: [] };
      for (const list of [alike, pair.links, all]) list.push(link);
      for (const member of [from, to]) degrees.set(member, (degrees.get(member) ?? 0) + 1);
    }
    return link;
  }

  for (const fact of notableIn(book)) {
    const { scene, stated, holder, other, isStruck } = fact;
    const label = stated.aspect.endsWith("kin") ? `${stated.value} of` : stated.value === "owns" ? "have" : undefined;
    const link = label && !isStruck ? linkFor(holder, label, other, "true") : undefined;
    if (link?.tellings.push({ scene, statement: stated }) === 1) link.fact = fact;
  }
  for (const scene of book.scenes) {
    for (const deed of scene.digest.deeds) {
      for (const { from: doer, label, to: object, thing } of deed.links) {
        const from = cast.of(scene.place, doer);
        const to = cast.of(scene.place, object);
        const statement = from?.entry || to?.entry ? { ...deed, thing } : deed;
        // A character's page has only what they do, and a thing's has what is done with it too.
        if (strikes.has(from, scene, statement) || (to?.kind !== "character" && strikes.has(to, scene, statement)))
          continue;
        const link = linkFor(from, label, to, scene.mode === "dream" ? "unreal" : deed.status);
        if (link?.tellings.push({ scene, statement: deed }) === 1) link.claimedBy = deed.claimedBy;
      }
    }
  }
  return { all, pairs: [...pairs.values()], degrees };
});
