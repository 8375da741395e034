/** A writer answers from some excerpts, and the answer stands only if they bear it out. */
import type { Answer, Excerpt } from "../../../../shared/ask";
import { splitSentences } from "../../../../shared/sentences";
import type { Judge } from "../../models";
import { answerOf, type Author } from "../../writer";
import { supportFor } from "./support";

const MOST_TOKENS = 40;
/** A local writer reads slowly, so it is given this many tokens of the best excerpts. */
const LOCAL_TOKENS = 480;
/** What the instruction takes of a request's room, in tokens. */
const INSTRUCTION_TOKENS = 120;

/** It stands first, so that a local model reads it only once. */
const INSTRUCTION =
  "Answer a question about a novel, using only the excerpts below. " +
  "Give one short, complete sentence that states the specific fact asked for. " +
  'If the excerpts do not give that fact, reply "Not stated."';

/** A reply that speaks of what the excerpts lack, whatever its words. */
const DECLINES =
  /\b(not|never|n['’]t|no)\b.{0,30}\b(stated?|mention|specif|provided?|given in|information|excerpt|the text)|\b(excerpts?|the text)\b.{0,20}(\bnot\b|n['’]t)|^\W*unknown/i;

/** The best excerpt stands last, next to the question. */
function requestFor(question: string, excerpts: Excerpt[]): string {
  const quoted = excerpts.map(({ named }) => `Excerpt: ${named}`).reverse();
  return [INSTRUCTION, ...quoted, `Question: ${question.replace(/\s+/g, " ")}`].join("\n\n");
}

/** A reply's first sentence, without any label, markup or word of where it is from. */
function statementIn(reply: string): string {
  const line = reply
    .trim()
    .replace(/\n[^]*/, "")
    .replace(/\*+/g, "")
    .replace(/^(answer:|(according to|based on|in) the (excerpts?|text)[^,]*,)\s*/i, "");
  const [first] = splitSentences(line);
  return first ? line.slice(first.start, first.end) : "";
}

const isWhole = (reply: string) => /\S\n/.test(reply) || DECLINES.test(reply) || splitSentences(reply).length > 1;

/** The best excerpts, as far as they fit a request. Asked again with the rest, a writer is wrong more often than right. */
function fitting(author: Author, question: string, excerpts: Excerpt[]): Excerpt[] {
  let room = author.isLocal ? LOCAL_TOKENS : author.room - INSTRUCTION_TOKENS - author.tokensIn(question);
  return excerpts.filter(({ named }, order) => (room -= author.tokensIn(named)) >= 0 || order === 0);
}

export async function answerFrom(author: Author, judge: Judge, question: string, given: Excerpt[]): Promise<Answer> {
  const excerpts = fitting(author, question, given);
  const request = requestFor(question, excerpts);
  const text = statementIn(await answerOf(author, { request, mostTokens: MOST_TOKENS, isDone: isWhole }));
  const support = text && !DECLINES.test(text) && (await supportFor(judge, question, text, excerpts));
  return support ? { kind: "answered", text, evidence: support.evidence } : { kind: "unsaid" };
}
