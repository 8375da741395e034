/** A draft and its search, in words. */
import { BLOCK_GAP } from "./prose";
import type { DraftSentence, Rejection, Retelling, Weighed } from "./story";

/** Its sentences, with the space that joins the first to the page. */
export const spelledOut = (sentences: DraftSentence[]) =>
  sentences
    .map(({ text, startsParagraph, continues }) => (continues ? "" : startsParagraph ? BLOCK_GAP : " ") + text)
    .join("");

const REJECTIONS: Record<Rejection, string> = {
  avoided: "it has a word to avoid",
  forbidden: "it tells what must not happen here",
  contradiction: "it contradicts the story",
};

/** The candidate that some words were taken from. */
export const winnerAmong = (all: Weighed[], chosen: string) =>
  all.find(({ text }) => text.endsWith(chosen)) ??
  all.find(({ text }) => text.includes(chosen.replace(/["”’']+$/, "")));

/** A passage with its changes made. */
export const retold = (passage: string, { changes }: Retelling) =>
  changes.reduceRight((text, change) => text.slice(0, change.start) + change.text + text.slice(change.end), passage);

/** Why a candidate won or lost. `chosen` is the winner's text, or a part of it. */
export function verdictOn(candidate: Weighed, all: Weighed[], chosen: string): string {
  const winner = winnerAmong(all, chosen);
  const { rejection, faults, meets, nearness, merit } = candidate;
  if (rejection) return `Ruled out: ${REJECTIONS[rejection]}.`;
  if (candidate === winner) {
    const rank = all[0] === winner ? "the best on balance" : "not the best alone, but the best with the rest";
    return `Chosen: ${meets.length > 0 ? "it meets a goal, and is" : "it is"} ${rank}.`;
  }
  const reasons = [
    ...(winner && nearness < winner.nearness - 0.02 ? ["less near the goals"] : []),
    ...faults.filter((fault) => !winner?.faults.includes(fault)),
  ];
  if (reasons.length > 0) return `Passed over: ${reasons.join("; ")}.`;
  return (merit ?? -Infinity) > (winner?.merit ?? Infinity) ? "Good too." : "Passed over: a little less likely here.";
}
