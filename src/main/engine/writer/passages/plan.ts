/**
 * Several steps asked for in one request. A local model then writes them as one answer, so it reads nothing twice.
 * It soon loses its place in a list, so each goal is also put into that answer, as a cue before its paragraphs.
 */
import type { Goal } from "../../goals";
import { type Aim, wordsOfGoal } from "./aim";
import { STEP } from "./pace";

export interface Plan {
  /** The page when it was made. All that is written under it stays in the answer. */
  page: string;
  goals: Goal[];
  request: string;
  /** In order, by where in the page each stands. */
  cues: { at: number; goal: Goal }[];
}

const MOST_GOALS = 4;

const inOneLine = (goal: string) => goal.replace(/\s+/g, " ");

export const cueFor = (goal: string) => `[${inOneLine(goal)}]\n`;

export const requestFor = (goals: string[], wantsSpeech?: boolean) =>
  [
    `Go on from the opening${wantsSpeech ? ", with some speech" : ""}. These things happen, in this order:`,
    ...goals.map((goal, index) => `${index + 1}. ${inOneLine(goal)}`),
  ].join("\n");

/** @param aim That of its first step. */
export function planOf(page: string, unmet: Goal[], { wantsSpeech }: Aim): Plan {
  const goals = unmet.slice(0, MOST_GOALS);
  return { page, goals, request: requestFor(goals.map(wordsOfGoal), wantsSpeech), cues: [] };
}

/** With a cue before the paragraph that is to be written. One that was given in vain is taken back. */
export function withCue(plan: Plan, page: string, goal: Goal): Plan {
  const at = page.lastIndexOf("\n") + 1;
  return { ...plan, cues: [...plan.cues.filter((cue) => cue.goal !== goal), { at, goal }] };
}

/** The page from an offset on, with the cues in it. One from before that stands first. */
export function cuedFrom(start: number, page: string, { cues }: Plan): string {
  const ends = [...cues.map(({ at }) => Math.max(at, start)), page.length];
  const cued = cues.map(({ goal }, turn) => cueFor(wordsOfGoal(goal)) + page.slice(ends[turn], ends[turn + 1]));
  return page.slice(start, ends[0]) + cued.join("");
}

/** Whether a step can be written under a plan: it meets one of its goals, or is the last, and only rounds them off. */
export const isCovered = (plan: Plan, { goal, when, isBridge }: Aim, wordsLeft: number) =>
  goal ? when === "now" && plan.goals.includes(goal) : !isBridge && wordsLeft <= STEP.most;
