/** A writer answers from some excerpts, and the answer stands only if they bear it out. */
import type { Answer, Excerpt } from "../../../../shared/ask";
import { splitSentences } from "../../../../shared/sentences";
import type { Judge } from "../../models";
import { answerOf, type Author } from "../../writer";
import { supportFor } from "./support";

const MOST_TOKENS = 40;
/** What the instruction takes of a request's room, in tokens. */
const INSTRUCTION_TOKENS = 120;

/** It stands first, so that a local model reads it only once. */
const INSTRUCTION =
  "Answer a question about a novel, using only the excerpts below. A name in [brackets] says who is meant. " +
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
    .replace(/\*+|\s\[[^\]]*\]/g, "")
    .replace(/^(answer:|(according to|based on|in) the (excerpts?|text)[^,]*,)\s*/i, "");
  const [first] = splitSentences(line);
  return first ? line.slice(first.start, first.end) : "";
}

const isWhole = (reply: string) => /\S\n/.test(reply) || DECLINES.test(reply) || splitSentences(reply).length > 1;

export async function answerFrom(author: Author, judge: Judge, question: string, given: Excerpt[]): Promise<Answer> {
  let room = author.room - INSTRUCTION_TOKENS - author.tokensIn(question);
  const excerpts = given.filter(({ named }) => (room -= author.tokensIn(named)) >= 0);
  if (excerpts.length === 0) return { kind: "unsaid" };
  const reply = await answerOf(author, {
    request: requestFor(question, excerpts),
    mostTokens: MOST_TOKENS,
    isDone: isWhole,
  });
  const text = statementIn(reply);
  const support = text && !DECLINES.test(text) && (await supportFor(judge, question, text, excerpts));
  return support ? { kind: "answered", text, evidence: support.evidence } : { kind: "unsaid" };
}
