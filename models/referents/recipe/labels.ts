/** Scenes of novels in which mentions and speakers are labelled, in the form that the card gives. */
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { keyOfName, namesFit, parseName } from "../../../src/main/engine/reader";
import { readStoryFile } from "../../../src/main/services/story-file";
import { at, sum } from "../../../src/shared/lists";
import { BLOCK_GAP } from "../../../src/shared/prose";
import type { Span } from "../../../src/shared/story";

export type People = [letter: string, names: string[]][];

export interface LabelledScene {
  book: string;
  scene: number;
  /** Up to the end of the last paragraph that has a label. */
  text: string;
  people: People;
  /** Paragraphs, each with the letter of its speaker. */
  spoken: (Span & { speaker: string })[];
  /** By where a word starts, the letter of whom it means. That is undefined for someone with no name. */
  meant: Map<number, string | undefined>;
}

export const DATA = path.join(__dirname, "../data");

export const filesIn = (folder: string) => readdirSync(folder).map((file) => path.join(folder, file));

const isName = (text: string) => /^\p{Lu}/u.test(text);

/** The letter of whoever goes by a name or a noun. "Fat man" is the cast's "man", and "Gordon Sterrett" its "Gordon". */
export function bearerOf(name: string, people: People): string | undefined {
  const bearers = (suits: (own: string) => boolean) => people.filter(([, names]) => names.some(suits));
  const isFuller = (own: string) => parseName(own).parts.length < parseName(name).parts.length;
  const fitting = bearers((own) =>
    isName(name) ? isName(own) && isFuller(own) && namesFit(parseName(own), parseName(name)) : name.endsWith(` ${own}`),
  );
  return (bearers((own) => keyOfName(own) === keyOfName(name))[0] ??
    (fitting.length === 1 ? fitting[0] : undefined))?.[0];
}

async function scenesIn(novels: string, section: string): Promise<LabelledScene[]> {
  const [book = "", ...lines] = section.trim().split("\n");
  const scenes = await readStoryFile(path.join(novels, `${book}.md`));
  const cast = new Map<string, string[]>();
  const found: LabelledScene[] = [];
  for (const line of lines) {
    const [, number, sort, labels] = /^(\d+)([:@]) (.*)/.exec(line) ?? [];
    if (labels === undefined) {
      for (const entry of line.split("; ")) cast.set(entry.charAt(0), entry.slice(2).split("|"));
      continue;
    }
    const scene = Number(number);
    const { text } = at(scenes, scene);
    if (sort === ":" || found.at(-1)?.scene !== scene)
      found.push({ book, scene, text, people: [...cast], spoken: [], meant: new Map() });
    const lengths = text.split(BLOCK_GAP).map(({ length }) => length);
    for (const label of labels.split(" ")) {
      const [place, letter] = [Number.parseInt(label), label.slice(-1)];
      if (sort === "@") at(found, -1).meant.set(place, cast.get(letter)?.some(isName) ? letter : undefined);
      else {
        const start = sum(lengths.slice(0, place)) + place * BLOCK_GAP.length;
        at(found, -1).spoken.push({ start, end: start + at(lengths, place), speaker: letter });
      }
    }
  }
  return found.map((one) => {
    const last = Math.max(...one.meant.keys(), ...one.spoken.map(({ end }) => end));
    return { ...one, text: one.text.slice(0, `${one.text}${BLOCK_GAP}`.indexOf(BLOCK_GAP, last)) };
  });
}

/** @param novels The folder of the novels, each as NAME.md. */
export async function labelledScenes(novels: string, files: string[]): Promise<LabelledScene[]> {
  const found: LabelledScene[] = [];
  for (const section of files.flatMap((file) => readFileSync(file, "utf8").split(/^# /m).slice(1)))
    found.push(...(await scenesIn(novels, section)));
  return found;
}

/** Short passages of plain prose, a line each, in which "She{Ana}" means Ana and "he{-}" someone with no name. */
export function writtenScenes(): LabelledScene[] {
  const lines = readFileSync(path.join(__dirname, "../passages.txt"), "utf8").match(/.+/g) ?? [];
  return lines.map((line, scene) => {
    const meant = new Map<number, string | undefined>();
    let text = "";
    for (const [, before, word = "", name] of line
      .replaceAll(/ ?¶ ?/g, BLOCK_GAP)
      .matchAll(/(.*?)(?:(\w+)\{(.+?)\}|$)/gs)) {
      text += before;
      if (name) meant.set(text.length, name === "-" ? undefined : name);
      text += word;
    }
    const people = [...new Set(meant.values())].flatMap((name): People => {
      const forms = name && text.match(new RegExp(`(?:\\p{Lu}\\p{L}*\\.? )?${name}(?: \\p{Lu}\\p{L}+)?`, "gu"));
      return name ? [[name, [name, ...(forms || [])]]] : [];
    });
    return { book: "written", scene, text, people, spoken: [], meant };
  });
}
