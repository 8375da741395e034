/** Whether a statement's sentence really shows it. */
import type { Judge } from "../../models";
import { pronounOf } from "../../reader";
import { capitalised } from "../wording";
import { inCase } from "./lines";
import type { LastingStatement } from "./statements";
import type { Book } from "../../book";

type Claimed = Pick<LastingStatement, "scene" | "sentence" | "member" | "mention" | "word" | "words" | "claim">;

/** A line is shown if the judge gives it at least this chance. */
export const SHOWN = 0.5;
/** Of a longer sentence, the judge reads this many characters on either side of the line's words. */
const AROUND = 160;

/**
 * The sentence with its people named. A speech is given without its quotation marks, since the question is whether it
 * says so, and the sheet tells who is speaking.
 */
function passageOf(book: Book, { scene, sentence, member, mention, word, words }: Claimed): string {
  const all = [mention.word, word, ...words];
  const from = sentence.text.lastIndexOf(" ", Math.min(...all.map(({ start }) => start)) - AROUND) + 1;
  const until = sentence.text.indexOf(" ", Math.max(...all.map(({ end }) => end)) + AROUND);
  let [passage, done] = ["", from];
  for (const one of sentence.mentions) {
    const meant = one === mention ? member : book.who(scene, one.entity);
    if (!meant || one.start < done || (until >= 0 && one.end > until) || /sel(f|ves)$/.test(one.word.lower)) continue;
    const said = sentence.text.slice(done, one.start);
    if (pronounOf(one.word)) passage += said + inCase(meant.phrase, one.word);
    else if (one.form === "name") passage += said + meant.name;
    else if (meant === member && member.isNamed && !one.word.children.some(({ tag }) => tag === "POS"))
      passage += `${said}${one.text}, ${member.phrase},`;
    else continue;
    done = one.end;
  }
  passage += sentence.text.slice(done, until < 0 ? undefined : until);
  return capitalised(passage.replace(/[“”"]/g, "").trim());
}

/** How likely it is that the statement's own sentence says what its claim does, from 0 to 1. */
export async function chanceShown(judge: Judge, book: Book, statement: Claimed): Promise<number> {
  return (await judge(passageOf(book, statement), statement.claim)).entailed;
}
