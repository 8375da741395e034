/** Ages, kin and deaths, which the book holds as typed facts, as lines of a sheet. */
import { at } from "../../../../shared/lists";
import type { Field } from "../../../../shared/sheet";
import { type Book, type BookFact, type Member, withArticle } from "../../book";
import { notableOf } from "../notable";
import { capitalised, uncapitalised, wordingOf } from "../wording";

const FIELD_OF: Partial<Record<BookFact["stated"]["kind"], Field>> = { age: "age", kin: "family", life: "fate" };
/** A typed fact always lasts, but a line in the book's own words may say more. */
const LASTING = 0.9;

export function typedAbout(book: Book, member: Member) {
  return notableOf(book, member).flatMap((fact) => {
    const { scene, stated, holder, index } = fact;
    const field = FIELD_OF[stated.kind];
    const isRelative = holder !== member && stated.aspect === "kin" && holder?.isNamed;
    if (!field || !holder || stated.aspect === "has kin" || (holder !== member && !isRelative)) return [];
    const trait = at(scene.given.read.detail.traits, index);
    const said = wordingOf(fact);
    return {
      scene,
      sentence: at(scene.sentences, stated.sentence),
      field,
      lasting: LASTING,
      text: isRelative ? `Has ${withArticle(stated.value)}, ${holder.phrase}` : said,
      claim: `${capitalised(holder.phrase)} ${uncapitalised(said)}${stated.kind === "age" ? " years old" : ""}.`,
      word: trait.word,
      words: [trait.word],
      mention: isRelative ? trait.other! : trait.holder,
    };
  });
}
