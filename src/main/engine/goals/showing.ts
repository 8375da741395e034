/** Asking the judge whether some sentences show a goal, and which of them do. */
import type { Judge } from "../models";
import type { Sentence } from "../reader";
import type { Aliases } from "./likeness";
import { told } from "./passages";

/** The chance at which a goal ticks: alone, or where the reader has matched it too. Below that, the writer is asked. */
export const NEEDED = { sure: 0.8, matched: 0.3, asked: 0.3 };

/** A part of a passage still shows the goal if it keeps this share of the whole's chance. */
const KEPT = 0.8;

export type Chance = (sentences: Sentence[]) => Promise<number>;

export const chanceOf =
  (judge: Judge, claim: string, aliases: Aliases): Chance =>
  async (sentences) =>
    sentences.length === 0 ? 0 : (await judge(told(sentences, aliases), claim)).entailed;

/** The few sentences of a passage that show what it does. They end where it first becomes so. */
export async function narrowed(passage: Sentence[], chance: Chance): Promise<Sentence[]> {
  const needed = KEPT * (await chance(passage));
  let [tooFew, enough] = [0, passage.length];
  while (enough - tooFew > 1) {
    const middle = Math.ceil((tooFew + enough) / 2);
    if ((await chance(passage.slice(0, middle))) >= needed) enough = middle;
    else tooFew = middle;
  }
  for (let count = 1; count < enough; count *= 2) {
    const last = passage.slice(enough - count, enough);
    if ((await chance(last)) >= needed) return last;
  }
  return passage.slice(0, enough);
}
