/** The model-labelled runs of talk in ../data, whose form the model's card gives. */
import { readFileSync } from "node:fs";
import path from "node:path";
import { keyOfName, namesFit, parseName } from "../../../src/main/engine/reader";
import { readStoryFile } from "../../../src/main/services/story-file";
import { at, sum } from "../../../src/shared/lists";
import { BLOCK_GAP } from "../../../src/shared/prose";
import type { Passage } from "./passage";

/** The letter of whoever goes by a name or a noun. "Fat man" is the cast's "man", and "Gordon Sterrett" its "Gordon". */
function bearerOf(name: string, cast: [letter: string, names: string[]][]): string | undefined {
  const bearers = (suits: (own: string) => boolean) => cast.filter(([, names]) => names.some(suits));
  const isName = (text: string) => /^\p{Lu}/u.test(text);
  const isFuller = (own: string) => parseName(own).parts.length < parseName(name).parts.length;
  const fitting = bearers((own) =>
    isName(name) ? isName(own) && isFuller(own) && namesFit(parseName(own), parseName(name)) : name.endsWith(` ${own}`),
  );
  return (bearers((own) => keyOfName(own) === keyOfName(name))[0] ??
    (fitting.length === 1 ? fitting[0] : undefined))?.[0];
}

/** @param novels The folder of the novels, each as NAME.md. */
export async function labelledPassages(novels: string, set: "training" | "held-out") {
  const passages: (Passage & { scene: number })[] = [];
  const file = readFileSync(path.join(__dirname, "../data", `${set}.txt`), "utf8");
  for (const section of file.split(/^# /m).slice(1)) {
    const [book = "", ...lines] = section.trim().split("\n");
    const scenes = await readStoryFile(path.join(novels, `${book}.md`));
    const cast = new Map<string, string[]>();
    for (const line of lines) {
      const [, scene, labels] = /^(\d+): (.*)/.exec(line) ?? [];
      if (labels === undefined) {
        for (const entry of line.split("; ")) cast.set(entry.charAt(0), entry.slice(2).split("|"));
        continue;
      }
      const { text } = at(scenes, Number(scene));
      const lengths = text.split(BLOCK_GAP).map(({ length }) => length);
      const spoken = labels.split(" ").map((label) => {
        const paragraph = Number.parseInt(label);
        const start = sum(lengths.slice(0, paragraph)) + paragraph * BLOCK_GAP.length;
        return { start, end: start + at(lengths, paragraph), speaker: label.slice(-1) };
      });
      const present = [...cast].filter(([letter]) => spoken.some(({ speaker }) => speaker === letter));
      const whoIs = (_: unknown, name: string) => bearerOf(name, present);
      passages.push({ book, scene: Number(scene), text, spoken, whoIs });
    }
  }
  return passages;
}
