/** What a large writer is asked about a book's end: what is still open, and then how it could come out. */
import type { Mood } from "../../../../shared/endings";
import { at } from "../../../../shared/lists";
import { splitSentences } from "../../../../shared/sentences";
import type { Author, Task } from "../../writer";
import { FEELS } from "../closing";
import type { Order } from "./resolving";

/**
 * Asked the same thing three times, a writer gives one ending three times. So each way has its own turn of events, and
 * its own answer to the first open question.
 */
const WAYS = [
  { turn: "the main character gets what they want, at a price", answer: "Yes." },
  { turn: "things go against the main character, because of something that they do", answer: "No." },
  { turn: "something hidden comes to light, and someone does what nobody expected", answer: "Yes." },
];

export const SENTENCES = { least: 2, most: 4 };
const TOKENS = { aQuestion: 25, resolution: 120 };

/** The whole sentences of an answer, without any heading or the marks of a list. */
function sentencesOf(answer: string): string[] {
  const lines = answer.split("\n").filter((line) => !/^\s*#|:\W*$/.test(line));
  const text = lines.map((line) => line.replace(/^\s*(?:[-*•]|\d+[.)])\s+|[*_]+/g, "").trim()).join("\n\n");
  return splitSentences(text)
    .map(({ start, end }) => text.slice(start, end))
    .filter((sentence) => /^[\p{Lu}"“‘'].*[.!?]["”’']?$/u.test(sentence) && !/[[\]{}<>|\\]/.test(sentence));
}

/** Only a local model is sure to go on from words that it is given. */
const begunBy = (author: Author, words: string) => (author.isLocal ? words : "");

/** What a reader still wants to know. */
export async function questionsAbout(author: Author, recap: string, count: number): Promise<string[]> {
  const ask =
    `What is still undecided where the book stops? Ask ${count} questions of at most ten words, one on each line. ` +
    "The first is about the last page. Each can be answered yes or no.";
  const begun = begunBy(author, "1. Will");
  const questionsIn = (text: string) => sentencesOf(begun + text).filter((sentence) => sentence.endsWith("?"));
  const isDone = (text: string) => questionsIn(text).length >= count;
  const task = { request: `${recap}\n\n${ask}`, begun, mostTokens: TOKENS.aQuestion * (count + 1), isDone };
  return questionsIn(at(await author.write([task]), 0)).slice(0, count);
}

/** Asked for prose, a writer gives feelings and lessons. Asked for a list, it gives events. */
function askFor({ way, matters }: Order, mood: Mood | undefined): string {
  const { turn, answer } = at(WAYS, way % WAYS.length);
  const question = matters.find(({ kind }) => kind === "question");
  return [
    `Plan the last chapter, which begins where the book stops. In it, ${turn}.${mood ? ` ${FEELS[mood]}` : ""}`,
    "It must settle these:",
    ...matters.map((matter) => `- ${matter.told}${matter === question ? ` ${answer}` : ""}`),
    `List its ${SENTENCES.most} events in order, one on each line, each in under fifteen words and in the present ` +
      "tense: who does what to whom. Bring in nobody new, and leave nothing undecided.",
  ].join("\n");
}

/** The sentences of a resolution for each order. */
export async function outlinesFor(
  author: Author,
  recap: string,
  orders: Order[],
  { mood, random }: { mood: Mood | undefined; random: () => number },
): Promise<string[][]> {
  const begun = begunBy(author, "1.");
  const tasks = orders.map((order): Task => ({
    request: `${recap}\n\n${askFor(order, mood)}`,
    begun,
    mostTokens: TOKENS.resolution,
    seed: Math.floor(random() * 2 ** 31),
    isDone: (text) => text.endsWith("\n") && sentencesOf(begun + text).length >= SENTENCES.most,
  }));
  return (await author.write(tasks)).map((answer) => sentencesOf(begun + answer).slice(0, SENTENCES.most));
}
