/** Openings, each with its goals in their right order, from which the adapter learns to put causes before effects. */
import { readFileSync } from "node:fs";
import path from "node:path";
import { goalFrom, graphGoal } from "../../../src/main/engine/goals";
import { type Reader, type Sentence, wordSet } from "../../../src/main/engine/reader";
import { at } from "../../../src/shared/lists";
import { countWords } from "../../../src/shared/words";
import { random } from "./passage";
import { toPresent } from "./present-tense";
import { trainingStories } from "./rocstories";

export interface Plan {
  opening: string;
  goals: string[];
}

const STATES = wordSet("be have want like love need feel know think seem");

/** A plan a line, with a bar between its sentences. */
export function plansIn(file: string): Plan[] {
  const rows = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(" | "));
  return rows.map(([opening = "", ...goals]) => ({ opening, goals }));
}

export const writtenPlans = () =>
  ["mixed", "everyday", "genre", "literary"].flatMap((name) => plansIn(path.join(__dirname, `../plans/${name}.txt`)));

function isDeed(sentence: Sentence): boolean {
  const { events } = goalFrom("", sentence);
  return events.length > 0 && !STATES.has(at(events, 0).verb) && countWords(sentence.text) <= 12;
}

/** Three deeds of a story, as a goal story gives them or as a writer might. */
export async function foundPlans(reader: Reader, rocstories: string, count: number): Promise<Plan[]> {
  const [stories, plans] = [trainingStories(rocstories), [] as Plan[]];
  while (plans.length < count) {
    const [opening, ...rest] = (await reader.read(stories.pop()!.join(" "))).sentences();
    const deeds = rest.filter(isDeed).slice(0, 3);
    const asGraph = random() < 0.7;
    const goals = deeds.map((deed) => (asGraph ? graphGoal("", deed).claim : toPresent(deed)));
    if (opening && new Set(goals).size === 3) plans.push({ opening: opening.text, goals });
  }
  return plans;
}
