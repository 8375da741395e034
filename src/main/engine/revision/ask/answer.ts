/** A writer answers from some excerpts, and the answer stands only if they bear it out. */
import type { Answer, Excerpt } from "../../../../shared/ask";
import { at } from "../../../../shared/lists";
import { splitSentences } from "../../../../shared/sentences";
import type { Judge } from "../../models";
import { answerOf, type Author } from "../../writer";
import { supportFor } from "./support";

const MOST = { tokens: 40, verdictTokens: 4, turns: 2 };
/** A local writer reads slowly, so it is given this many tokens of the best excerpts, and more only if they fail. */
const LOCAL_TOKENS = 460;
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

/** The excerpts in turns that each fit a request, the best first. */
function turnsOf(author: Author, question: string, excerpts: Excerpt[]): Excerpt[][] {
  const room = author.isLocal ? LOCAL_TOKENS : author.room - INSTRUCTION_TOKENS - author.tokensIn(question);
  const turns: Excerpt[][] = [];
  let used = Infinity;
  for (const excerpt of excerpts) {
    const size = author.tokensIn(excerpt.named);
    if (used + size > room) {
      turns.push([]);
      used = 0;
    }
    at(turns, -1).push(excerpt);
    used += size;
  }
  return turns.slice(0, MOST.turns);
}

/** A writer that has no question to satisfy, and one excerpt to read, often sees that its own answer is not there. */
async function confirms(author: Author, { named }: Excerpt, answer: string): Promise<boolean> {
  const request = `Excerpt: ${named}\n\nClaim: ${answer}\n\nDoes the excerpt say that the claim is true? Answer Yes or No.`;
  const isDone = (reply: string) => /yes|no/i.test(reply);
  return /^\W*yes/i.test(await answerOf(author, { request, mostTokens: MOST.verdictTokens, isDone }));
}

export async function answerFrom(author: Author, judge: Judge, question: string, given: Excerpt[]): Promise<Answer> {
  for (const excerpts of turnsOf(author, question, given)) {
    const request = requestFor(question, excerpts);
    const text = statementIn(await answerOf(author, { request, mostTokens: MOST.tokens, isDone: isWhole }));
    const support = text && !DECLINES.test(text) && (await supportFor(judge, question, text, excerpts));
    if (support && (support.isBeyondDoubt || (await confirms(author, support.excerpt, text))))
      return { kind: "answered", text, evidence: support.excerpt.evidence };
  }
  return { kind: "unsaid" };
}
