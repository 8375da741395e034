/** The model-labelled runs of talk, whose form the card of models/referents gives. */
import path from "node:path";
import { bearerOf, DATA, filesIn, labelledScenes } from "../../referents/recipe/labels";
import type { Passage } from "./passage";

export const HELD_OUT = [path.join(__dirname, "../data/held-out.txt")];
export const TRAINING = [path.join(__dirname, "../data/training.txt"), ...filesIn(DATA)];

/** @param novels The folder of the novels, each as NAME.md. */
export async function labelledPassages(novels: string, files: string[]): Promise<(Passage & { scene: number })[]> {
  return (await labelledScenes(novels, files)).map(({ people, ...scene }) => {
    const present = people.filter(([letter]) => scene.spoken.some(({ speaker }) => speaker === letter));
    return { ...scene, whoIs: (_, name) => bearerOf(name, present) };
  });
}
