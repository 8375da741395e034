/**
 * Several steps asked for in one request. A local model then writes them as one answer, so it reads nothing twice, and
 * it knows where each paragraph has to lead.
 */
import type { Goal } from "../../goals";
import { type Aim, wordsOfGoal } from "./aim";
import { STEP } from "./pace";

export interface Plan {
  /** The page when it was made. All that is written under it stays in the answer. */
  page: string;
  goals: Goal[];
  request: string;
}

const MOST_GOALS = 4;
/** A model writes about two thirds of the words that it is asked for in a paragraph. */
const ASKED_A_WORD = 1.5;

/** @param aim That of its first step. */
export function planOf(page: string, unmet: Goal[], { words = 0, wantsSpeech }: Aim): Plan {
  const goals = unmet.slice(0, MOST_GOALS);
  const length = `of about ${5 * Math.round((ASKED_A_WORD * words) / 5)} words`;
  const count = goals.length > 1 ? `${goals.length} paragraphs, each ${length}` : `one paragraph ${length}`;
  const request = [
    `After the opening, write ${count}${wantsSpeech ? ", with some speech" : ""}.`,
    ...goals.map((goal, index) => `Paragraph ${index + 1}: ${wordsOfGoal(goal)}`),
  ];
  return { page, goals, request: request.join("\n") };
}

/** Whether a step can be written under a plan: it meets one of its goals, or is the last, and only rounds them off. */
export const isCovered = (plan: Plan, { goal, when, isBridge }: Aim, wordsLeft: number) =>
  goal ? when === "now" && plan.goals.includes(goal) : !isBridge && wordsLeft <= STEP.most;
