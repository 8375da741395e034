/** A second opinion on whom a statement is about. The judge reads the book's own words, with nobody named for it. */
import { at, best } from "../../../../shared/lists";
import type { Book } from "../../book";
import type { Judge } from "../../models";
import { chancesAmong, type Clues, pronounOf, type Sentence } from "../../reader";
import type { LastingStatement, Told } from "./statements";
import { logOdds } from "./worth";
import trained from "./worth.json";

/** Of a longer passage, the judge reads this many characters from either end. */
const ENDS = 400;
/** A statement with this much trust is not asked about. */
const TRUSTED = 0.93;

/** From the nearest use of the member's name to the statement. There is none for a name, or for "I" and "you". */
export function passageFor(book: Book, { scene, sentence, member, mention }: Told): string | undefined {
  if (mention.form === "name" || /^(I|you)$/.test(pronounOf(mention.word) ?? "")) return undefined;
  const named = (member.appearances.get(scene.place) ?? [])
    .flatMap(({ sentences }) => sentences.map((index) => at(scene.sentences, index)))
    .filter(({ mentions }) => mentions.some((one) => book.names(scene, one, member)));
  const distance = ({ index }: Sentence) => Math.max(sentence.index - index, 2 * (index - sentence.index));
  const naming = best(named, (one) => -distance(one));
  if (!naming) return undefined;
  const start = Math.min(naming.start, (scene.sentences[sentence.index - 1] ?? sentence).start);
  const text = scene.text.slice(start, Math.max(naming.end, sentence.end)).replace(/\s+/g, " ");
  return text.length > 2 * ENDS ? `${text.slice(0, ENDS)} … ${text.slice(-ENDS)}` : text;
}

export const cluesToWhose = (trust: number, entailed: number, isStranger: boolean): Clues => ({
  any: 1,
  [isStranger ? "a stranger's trust" : "trust"]: logOdds(trust),
  entailed: logOdds(entailed),
  "a stranger": Number(isStranger),
});

/** A statement's `trust`, once the judge has been heard. */
export async function trustAfter(judge: Judge, book: Book, statement: LastingStatement): Promise<number> {
  const { trust, claim, stranger } = statement;
  const passage = trust < TRUSTED ? passageFor(book, statement) : undefined;
  if (passage === undefined) return trust;
  const clues = cluesToWhose(trust, (await judge(passage, claim)).entailed, stranger !== undefined);
  return at(chancesAmong(trained.whose, [{ clues }]), 0);
}
