/** A book cut down to what writing at its end needs, so that the cost of a suggestion does not grow with the book. */
import type { BibleEntry } from "../../../shared/bible";
import { distinct } from "../../../shared/lists";
import { Book, type BookFact, isStruck, type Member, type Scene } from "../book";
import { notableIn } from "./notable";
import type { OwnFact } from "./own-facts";
import { endsIn, wordingOf } from "./ranges";

const SCENES_KEPT = 2;
const FACTS_EACH = 12;
/** Whoever is in this many of the last sentences is on the page. */
const ON_THE_PAGE = 12;
/** How much of the bible a prompt holds, in characters. */
const BACKGROUND = 420;

/** What the narrator has said of someone by name, and has not since taken back. */
function stillHolds(book: Book, held: BookFact): boolean {
  const { trait, claimedBy, scene } = held;
  const isPassing = /^(has kin|whereabouts)$/.test(trait.aspect) || /^(yes|has|owns|given)$/.test(trait.value);
  return !isPassing && !claimedBy && !scene.mode && !isStruck(held) && !endsIn(book).has(held);
}

function entryFor(member: Member, facts: string[]): BibleEntry {
  const { id, name, kind, entry } = member;
  const own = entry ?? { id, name, kind, aliases: [], notes: "", private: false, facts: [], struck: [] };
  const gathered = distinct(facts, (text) => text)
    .slice(-FACTS_EACH)
    .map((text) => ({ id: text, text }));
  const aliases = distinct([name, ...own.aliases, ...member.names.keys()], (alias) => alias).slice(1);
  return {
    ...own,
    aliases: aliases.slice(0, 200),
    facts: [...own.facts, ...gathered].slice(0, 500),
    notes: own.private ? "" : own.notes,
  };
}

const membersIn = (book: Book, scene: Scene, most: number) =>
  scene.sentences
    .slice(-most)
    .flatMap(({ mentions }) => mentions.flatMap(({ entity }) => book.who(scene, entity) ?? []));

/** The last scenes, and an entry for each person in them or named in `also`, and for the dead, with what is known of them from before. */
export function condense(book: Book, also: string[] = []): Book {
  const from = book.scenes.filter(({ world }) => world.length > 0).at(-SCENES_KEPT)?.place ?? 0;
  const kept = book.scenes.slice(from);
  const facts = new Map<Member, string[]>();
  for (const member of [
    ...kept.flatMap((scene) => membersIn(book, scene, Infinity)),
    ...also.flatMap((name) => book.cast.named(name) ?? []),
  ]) {
    if (member.entry || (member.isNamed && from > 0)) facts.set(member, []);
  }
  for (const held of notableIn(book).filter(
    (one) => one.scene.place < from && one.holder?.isNamed && stillHolds(book, one),
  )) {
    if (held.trait.aspect === "life" && !facts.has(held.holder!)) facts.set(held.holder!, []);
    facts.get(held.holder!)?.push(`${wordingOf(held).replace("No longer has", "Has lost")}.`);
  }
  const scenes = kept.map((scene) => ({
    ...scene,
    viewpoint: scene.told.person === "first" ? scene.told : scene.viewpoint,
  }));
  return new Book(
    scenes,
    [...facts].map(([member, known]) => entryFor(member, known)),
    book.lexicon,
  );
}

/** What the bible says of those who are on the page or named in `also`, as a few sentences to go before the story. */
export function backgroundOf(book: Book, own: OwnFact[], also: string[]): string {
  const last = book.scenes.findLast(({ world }) => world.length > 0);
  const present = [...also.map((name) => book.cast.named(name)), ...(last ? membersIn(book, last, ON_THE_PAGE) : [])];
  const ids = new Set(present.map((member) => member?.id));
  // Each has its first fact before any has its second.
  const counts = new Map<string, number>();
  const ranked = own
    .filter(({ entry }) => ids.has(entry.id))
    .map((fact) => ({
      fact,
      turn: counts.set(fact.entry.id, (counts.get(fact.entry.id) ?? 0) + 1).get(fact.entry.id)!,
    }));
  let room = BACKGROUND;
  const chosen = new Set(
    [...ranked].sort((a, b) => a.turn - b.turn).filter(({ fact }) => (room -= fact.sentence.text.length + 1) >= 0),
  );
  const named = ({ sentence: { text }, entry }: OwnFact) => text.replace(/^(She|He)\b/, () => entry.name);
  return ranked
    .filter((one) => chosen.has(one))
    .map(({ fact }) => named(fact))
    .join(" ");
}
