/** Ages, kin and deaths, which the book holds as typed facts, as lines of a sheet. */
import { at } from "../../../../shared/lists";
import type { Field } from "../../../../shared/sheet";
import { type Book, type BookFact, type Member, withArticle } from "../../book";
import { notableOf } from "../notable";
import { capitalised, uncapitalised, wordingOf } from "../wording";

const FIELD_OF: Partial<Record<BookFact["stated"]["kind"], Field>> = { age: "age", kin: "family", life: "fate" };
/** A typed fact always lasts, but a line in the book's own words may say more. */
const LASTING = 0.95;

/** A fact that has a holder, as it stands on the holder's sheet. */
export function statedBy(fact: BookFact) {
  const { scene, stated, index } = fact;
  const member = fact.holder!;
  const { word, holder, other } = at(scene.given.read.detail.traits, index);
  const text = stated.kind === "age" ? `${wordingOf(fact)} years old` : wordingOf(fact);
  const claim = `${capitalised(member.phrase)} ${uncapitalised(text)}.`;
  const sentence = at(scene.sentences, stated.sentence);
  return { scene, sentence, member, text, claim, word, words: [word], mention: holder, other };
}

export function typedAbout(book: Book, member: Member) {
  return notableOf(book, member).flatMap((fact) => {
    const { stated, holder } = fact;
    const field = FIELD_OF[stated.kind];
    // "Her father" is someone with a name, once the book has shown who he is.
    const isTie = stated.aspect === "kin" || (stated.aspect === "has kin" && holder?.isNamed);
    const isRelative = holder !== member && isTie && holder?.isNamed;
    if (!field || !holder || (stated.aspect === "has kin" && !isTie) || (holder !== member && !isRelative)) return [];
    // It is no news that Ana’s mother is Ana’s mother.
    if (holder.owner && holder.owner === fact.other) return [];
    const { other, ...statement } = statedBy(fact);
    const reversed = isRelative && { text: `Has ${withArticle(stated.value)}, ${holder.phrase}`, mention: other! };
    return { ...statement, ...reversed, field, lasting: LASTING, way: "typed" as const };
  });
}
