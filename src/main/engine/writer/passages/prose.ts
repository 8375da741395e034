/** From a writer's answer to sentences that could go on the page. */
import { CLOSERS, openQuotes, straightQuotes } from "../../../../shared/quotes";
import { splitSentences } from "../../../../shared/sentences";
import type { DraftSentence } from "../../../../shared/story";
import { countWords } from "../../../../shared/words";
import { type Quotes, typeset } from "../wording";
import type { Aim } from "./aim";

/** Where an answer joins the page. */
export interface Join {
  /** The paragraph that it carries on, or "" if it starts one. */
  paragraph: string;
  /** The sentence that it finishes, with which that paragraph ends. */
  begun?: DraftSentence;
  quotes: Quotes;
}

/** An answer may stop at a paragraph's end once it has the first share of its length, and at any stop with the second. */
const ENOUGH = { paragraph: 0.85, sentence: 1.15 };
/** A line in which a chat model announces its answer, or gives it a heading. */
const PREAMBLE =
  /^\s*(?:(?:(?:sure|certainly|okay|here(?:'s|’s| is| are))\b[^\n]*:|#[^\n]*|\*\*[^\n]*\*\*)[^\S\n]*\n\s*)+/i;
/** What no story has, such as a heading, a rule, a list or a note in brackets. The answer ends before it. */
const NOT_PROSE =
  /\n\s*(?:[-*_=] ?){3}|(?:^|\n)\s*(?:#|[-*•] |\d+\. |\(|\*\*|note:)|[[\]{}<>|\\\uFFFD]|(?![\n\r\t])\p{Cc}/iu;
/** In characters. */
const COPY = { least: 15, most: 400 };
const FINISHED = /(?:[.!?…]["”’')]*|[—–]["”’'])$/;

/** A chat model may first copy the last sentences of the page. A few words could be the same by chance. */
function withoutCopy(answer: string, page: string): string {
  const end = straightQuotes(page.slice(-COPY.most)).trimEnd();
  const said = straightQuotes(answer);
  for (let start = 0; start <= end.length - COPY.least; start++)
    if (said.startsWith(end.slice(start))) return answer.slice(end.length - start);
  return answer;
}

/** The story in an answer, without what a chat model puts around it. */
export function proseOf(answer: string, page = ""): string {
  const text = withoutCopy(answer.replace(PREAMBLE, ""), page);
  return text.slice(0, NOT_PROSE.exec(text)?.index).replace(/(?<![\p{L}\p{N}])[*_]+|[*_]+(?![\p{L}\p{N}])/gu, "");
}

/** Whether an answer has gone on from its prose to something else, so that no more of it would be kept. */
export const hasLeftProse = (answer: string) => answer.replace(PREAMBLE, "").trimStart().search(NOT_PROSE) > 0;

const lastParagraphOf = (text: string) => text.slice(text.lastIndexOf("\n") + 1);

/** Where an answer that is still growing has said enough, if it has. It never stops inside a speech. */
export function endOf(answer: string, { words, isOneParagraph }: Aim, { paragraph }: Join): number | undefined {
  const ends = splitSentences(answer).map(({ end }) => end);
  const breaks = [...answer.matchAll(/(?<=\S)[^\S\n]*\n/g)].map(({ index }) => index);
  return [...ends.slice(0, -1), ...breaks]
    .sort((a, b) => a - b)
    .find((end) => {
      const told = answer.slice(0, end);
      const share = words ? countWords(told) / words : Infinity;
      if (breaks.includes(end)) return isOneParagraph || share >= ENOUGH.paragraph;
      return share >= ENOUGH.sentence && openQuotes(lastParagraphOf(paragraph + told)).length === 0;
    });
}

/** The whole sentences of an answer, typeset as the page is. The first includes any words that were begun. */
export function sentencesIn(answer: string, { paragraph, begun, quotes }: Join): DraftSentence[] {
  const sentences: DraftSentence[] = [];
  for (const [index, line] of answer.split("\n").entries()) {
    const before = index === 0 ? paragraph : "";
    const own = index === 0 && begun ? line : ` ${line.trim()}`;
    const set = typeset(before + own.replace(/\s+/g, " "), quotes).slice(before.length);
    const text = (index === 0 ? (begun?.text ?? "") : "") + set;
    for (const [place, { start, end }] of splitSentences(text).entries()) {
      if (!FINISHED.test(text.slice(start, end))) return sentences;
      const startsParagraph = place === 0 && (index === 0 && begun ? begun.startsParagraph : before === "");
      sentences.push({ text: text.slice(start, end), startsParagraph });
    }
  }
  return sentences;
}

/** The marks that would close whatever speech the last of these sentences leaves open. */
export function closersAfter(sentences: readonly DraftSentence[]): string {
  const start = Math.max(
    0,
    sentences.findLastIndex(({ startsParagraph }) => startsParagraph),
  );
  const paragraph = sentences.slice(start).map(({ text }) => text);
  return openQuotes(paragraph.join(" "))
    .reverse()
    .map((mark) => CLOSERS[mark])
    .join("");
}
