/** Getting the wanted words out of what a chat model sends. */
import { Problem } from "../../../../shared/problem";
import { straightQuotes } from "../../../../shared/quotes";
import type { Answer } from "./client";

/** Without the model's thinking. */
export const spoken = (text: string) => text.replace(/^\s*<think>.*?(<\/think>|$)/s, "").trimStart();

export function refuseSilence(answers: Answer[]): void {
  if (answers.some(({ text }) => spoken(text) !== "")) return;
  const hasThought = answers.some(({ text, hasThought }) => hasThought || text.includes("<think>"));
  const cause = hasThought
    ? "only thought: turn its thinking off there, or choose another"
    : "wrote nothing: choose another";
  throw new Problem(`The server's model ${cause}.`, "server");
}

/**
 * What an answer adds to the words that it was to begin with. A chat model may repeat them all, repeat the last few or
 * go on from them. If it ignores them, it adds nothing.
 */
export function restOf(answer: string, begun = ""): string {
  const [said, wanted] = [straightQuotes(answer, "single"), straightQuotes(begun.trim(), "single")];
  if (wanted === "") return answer;
  if (wanted.startsWith(said)) return "";
  const repeated = [...wanted.matchAll(/\S+/g)]
    .map(({ index }) => wanted.slice(index))
    .find((end) => said.startsWith(end) && (end.length > 2 || end === wanted));
  if (repeated) return answer.slice(repeated.length);
  return /^\p{Ll}/u.test(answer) ? ` ${answer}` : "";
}
