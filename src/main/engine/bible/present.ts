/** What writing at a book's end needs to know, so that the cost of a suggestion does not grow with the book. */
import type { BibleEntry } from "../../../shared/bible";
import { distinct } from "../../../shared/lists";
import { type Book, type BookFact, isAsserted, type Member, type Scene } from "../book";
import type { Sentence } from "../reader";
import { notableOf } from "./notable";
import { endsIn } from "./ranges";

const SCENES_KEPT = 2;
const FACTS_EACH = 12;

/** The last scenes that have any text. */
export const endOf = (book: Book): Scene[] => book.scenes.filter(({ length }) => length > 0).slice(-SCENES_KEPT);

/** Whom some sentences of a scene mention. They may go on past the scene's end. */
export const membersIn = (book: Book, scene: Scene, sentences: Sentence[]): Member[] =>
  sentences
    .flatMap(({ mentions }) => mentions)
    .flatMap(
      ({ entity, form, text }) =>
        book.who(scene, entity) ?? (form === "name" ? book.cast.named(text, scene.place) : undefined) ?? [],
    );

/** Where someone is, and what they carry or are seen to do, tells nothing of a later scene. */
const isPassing = ({ stated: { aspect, value } }: BookFact) =>
  aspect === "whereabouts" || /^(yes|has|owns|given)$/.test(value);

/**
 * The latest few things that the narrator has said of someone, and has not taken back.
 * @param freshFrom The number of the first sentence whose passing facts still count.
 */
export function stillTrueOf(book: Book, member: Member, freshFrom = Infinity): BookFact[] {
  const standing = notableOf(book, member).filter(
    (fact) =>
      fact.holder === member &&
      fact.stated.aspect !== "has kin" &&
      isAsserted(fact) &&
      !fact.scene.mode &&
      !endsIn(book).has(fact) &&
      (fact.number >= freshFrom || !isPassing(fact)),
  );
  return distinct(standing, ({ stated }) => stated.key).slice(-FACTS_EACH);
}

/** An entry by which a member has the same id, name and other names in any excerpt of the book. */
export function entryFor({ id, name, kind, entry, names }: Member): BibleEntry {
  const own = entry ?? {
    id,
    name,
    kind,
    aliases: [],
    notes: "",
    private: false,
    picture: "",
    facts: [],
    strikes: [],
    struck: [],
  };
  return { ...own, aliases: [...new Set([name, ...own.aliases, ...names.keys()])].slice(1) };
}
