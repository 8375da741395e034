/** A made-up book of any length, for the benchmarks. */
import type { NewItem } from "../src/shared/project";
import type { Prose } from "../src/shared/prose";
import { randomFrom } from "./stress/story";

const SYLLABLES = "the an or ing ver sha low kin mar est ul tide ro en ly dow".split(" ");
const random = randomFrom(1);
const word = () => Array.from({ length: 1 + random(2) }, () => SYLLABLES[random(SYLLABLES.length)]).join("");
const words = (count: number) => Array.from({ length: count }, word).join(" ");

/** Paragraphs of fifty words. One in five has italics, and one in ten a generated sentence. */
export const proseOf = (count: number): Prose =>
  Array.from({ length: count / 50 }, (_, at) => ({
    kind: "paragraph",
    runs: [
      { text: `“${words(20)},” ${at % 15 === 0 ? "Mara’s" : word()} ` },
      { text: words(2), italic: at % 5 === 0 || undefined },
      { text: ` ${words(27)}.`, generated: at % 10 === 0 || undefined },
    ],
  }));

/** Chapters of four scenes of 1,500 words. */
export const chaptersOf = (total: number): NewItem[] =>
  Array.from({ length: total / 6000 }, (_, chapter) => ({
    id: `c${chapter}`,
    kind: "chapter",
    children: [0, 1, 2, 3].map((scene) => ({ id: `c${chapter}s${scene}`, kind: "scene", prose: proseOf(1500) })),
  }));
