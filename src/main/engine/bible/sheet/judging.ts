/** Whether a statement's sentence really shows it. */
import type { Book } from "../../book";
import type { Judge } from "../../models";
import { pronounOf } from "../../reader";
import { capitalised } from "../wording";
import { inCase } from "./lines";
import type { LastingStatement } from "./statements";

type Claimed = Pick<LastingStatement, "scene" | "sentence" | "member" | "mention" | "word" | "words" | "claim">;

/** A statement counts as shown by its sentence if the judge gives it at least this chance. */
export const SHOWN = 0.5;
/** Less will do for a sheet, where the sentence stands beside it. The judge gives a question or a supposing far less. */
export const PASSED = 0.3;
/** Of a longer sentence, the judge reads this many characters on either side of the line's words. */
const AROUND = 140;

/** The part of the sentence that is read. Of a speech it is the speech alone, for the sheet tells whose word that is. */
function extentOf({ sentence: { text, speeches }, mention, word, words }: Claimed) {
  const all = [mention.word, word, ...words];
  const [first, last] = [Math.min(...all.map(({ start }) => start)), Math.max(...all.map(({ end }) => end))];
  const speech = speeches.find(({ start, end }) => start <= first && last <= end);
  return {
    from: Math.max(speech?.start ?? 0, first > AROUND ? text.lastIndexOf(" ", first - AROUND) + 1 : 0),
    until: Math.min(speech?.end ?? text.length, `${text} `.indexOf(" ", Math.min(text.length, last + AROUND))),
  };
}

/** The sentence, with the people of the claim named as the claim names them. */
function passageOf(book: Book, statement: Claimed): string {
  const { scene, sentence, member, mention, word, words } = statement;
  const { from, until } = extentOf(statement);
  const isFirstPerson = pronounOf(mention.word) === "I";
  let passage = "";
  let done = from;
  for (const one of sentence.mentions) {
    const meant = one === mention ? member : book.who(scene, one.entity);
    const pronoun = pronounOf(one.word);
    const isClaimed = one === mention || words.includes(one.word) || one.form === "name";
    if (!meant || !isClaimed || one.start < done || one.end > until) continue;
    if (/sel(f|ves)$/.test(one.word.lower) || (isFirstPerson && pronoun === "I")) continue;
    const said = sentence.text.slice(done, one.start);
    if (pronoun) passage += said + inCase(meant.phrase, one.word);
    else if (one === mention && one.form === "name" && word.start === one.start)
      passage += `${said}${one.text} (${member.name})`;
    else if (one.form === "name")
      passage += said + (meant === member && !words.includes(one.word) ? meant.name : one.text);
    else if (one === mention && member.isNamed) passage += `${said}${one.text} (${member.phrase})`;
    else continue;
    done = one.end;
  }
  const told = (passage + sentence.text.slice(done, until)).replace(/[“”"]/g, "").trim().replace(/,$/, ".");
  return `${isFirstPerson ? `I am ${member.phrase}. ` : ""}${capitalised(told)}`;
}

/** How likely it is that the statement's own sentence says what its claim does, from 0 to 1. */
export async function chanceShown(judge: Judge, book: Book, statement: Claimed): Promise<number> {
  return (await judge(passageOf(book, statement), statement.claim)).entailed;
}
