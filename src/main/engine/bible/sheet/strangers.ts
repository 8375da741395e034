/** A book often describes someone before it names them, and the reader may then have kept "the little man" apart. */
import { at, groupBy } from "../../../../shared/lists";
import type { Book, BookSentence, Member, Scene } from "../../book";
import { type Clues, flags, isIndefinite, type Mention, roughly, type Sentence } from "../../reader";

export interface Mentioned extends BookSentence {
  /** The mention by which something is the member's. Its `chance` says how sure the reader is of that. */
  mention: Mention;
  /** Where it is a stranger's, the clues to whether the stranger is the member. */
  stranger?: Clues;
}

/** Strangers are looked for within so many sentences of the narration's first use of a name. */
const SOUGHT = { before: 30, after: 4 };

function cluesTo(book: Book, member: Member, scene: Scene, own: Mentioned[], naming: Sentence): Clues {
  const [first, last] = [at(own, 0), at(own, -1)];
  const isNamed = ({ form, entity }: Mention) => form === "name" && entity.kind === "character";
  const between = scene.sentences.slice(first.sentence.index, naming.index).flatMap(({ mentions }) => mentions);
  const others = between.filter((one) => isNamed(one) && !one.quotation && book.who(scene, one.entity) !== member);
  const earlier = scene.sentences.slice(Math.max(0, first.sentence.index - 5), naming.index);
  const isHeardOf = earlier.some(({ mentions }) =>
    mentions.some((one) => isNamed(one) && book.who(scene, one.entity) === member),
  );
  const gap = naming.index - last.sentence.index;
  return flags(
    "a stranger",
    `a stranger, ${isIndefinite(first.mention.word) ? "brought in" : "known"}`,
    `a stranger, as ${first.mention.word.relation}`,
    `a stranger, ${roughly(own.length / 2)} pairs of mentions`,
    `a stranger, gone ${gap < 0 ? "after the name" : `${roughly(gap)} before the name`}`,
    `a stranger, come ${first.sentence.index > naming.index ? "after" : `${roughly((naming.index - first.sentence.index) / 3)} before`}`,
    `a stranger, ${roughly(Math.min(4, others.length))} other names between`,
    `a stranger, gender ${last.mention.entity.gender ? "agrees" : "open"}`,
    isHeardOf && "a stranger, and the name is spoken",
    own.some(({ sentence }) => sentence === naming) && "a stranger, beside the name",
    own.some(({ sentence }) => sentence.speeches.length > 0) && "a stranger, in talk",
  );
}

/** The mentions of each unnamed person who could be a member, where the narration first names the member. */
export function strangersLike(book: Book, member: Member): Mentioned[] {
  const places = [...member.appearances].flatMap(([place, own]) => (own.some(({ narrated }) => narrated) ? place : []));
  const scene = book.scenes[Math.min(...(places.length > 0 ? places : member.appearances.keys()))];
  if (!scene || member.kind !== "character" || !member.isNamed || scene.mode === "dream") return [];
  const isName = (one: Mention) => book.names(scene, one, member);
  const namings = scene.sentences.filter(({ mentions }) => mentions.some(isName));
  const naming = namings.find(({ mentions }) => mentions.some((one) => isName(one) && !one.quotation)) ?? namings[0];
  if (!naming) return [];
  const near = scene.sentences.slice(Math.max(0, naming.index - SOUGHT.before), naming.index + SOUGHT.after + 1);
  const unnamed = near
    .flatMap((sentence) => sentence.mentions.map((mention) => ({ scene, sentence, mention })))
    .filter(({ mention: { entity } }) => {
      const known = book.who(scene, entity);
      return entity.kind === "character" && !entity.plural && !entity.owner && known !== member && !known?.isNamed;
    });
  return [...groupBy(unnamed, ({ mention }) => mention.entity.id).values()].flatMap((own) => {
    const { id, gender = member.pronoun } = at(own, -1).mention.entity;
    const { form, quotation } = at(own, 0).mention;
    const meets = own.some(({ sentence }) =>
      sentence.events.some(
        ({ verb, participants }) =>
          !/^(be|call|name)$/.test(verb) &&
          participants.some(({ entity }) => entity?.id === id) &&
          participants.some(({ entity }) => book.who(scene, entity) === member),
      ),
    );
    if (form !== "noun" || quotation || ![gender, "they"].includes(member.pronoun) || meets) return [];
    const stranger = cluesTo(book, member, scene, own, naming);
    return own.map((one) => ({ ...one, stranger }));
  });
}
