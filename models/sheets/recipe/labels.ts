/** The model-labelled lines, in the two forms that the card gives. */
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Told } from "../../../src/main/engine/bible/sheet/statements";
import { groupBy } from "../../../src/shared/lists";

export const FOLDER = path.resolve(__dirname, "..");

export interface Line {
  /** A field, "passing" or "wrong". */
  label: string;
  gist: string;
}

export interface ToldLine extends Line {
  who: string;
  /** The scene's place, and where in it the telling word starts: "3:1204". */
  place: string;
  isKey: boolean;
}

/** The lines of a file, each with the last "# " heading above it. */
function* headed(file: string): Generator<[heading: string, line: string]> {
  let heading = "";
  for (const line of readFileSync(file, "utf8").match(/.+/g) ?? []) {
    if (line.startsWith("# ")) heading = line.slice(2);
    else yield [heading, line];
  }
}

export const plainLines = (): Line[] =>
  readdirSync(path.join(FOLDER, "data")).flatMap((file) =>
    [...headed(path.join(FOLDER, "data", file))].map(([label, gist]) => ({ label, gist })),
  );

/** By novel. */
export function toldLines(): Map<string, ToldLine[]> {
  const linesIn = (file: string) =>
    [...headed(path.join(FOLDER, "told", file))].map(([who, line]) => {
      const [, place = "", label = "", mark, gist = ""] = /^(\S+) (\w+)(!?) (.*)/.exec(line) ?? [];
      return { who, place, label, isKey: mark === "!", gist };
    });
  const files = groupBy(readdirSync(path.join(FOLDER, "told")), (file) => file.replace(/\..*/, ""));
  return new Map([...files].map(([novel, own]) => [novel, own.flatMap(linesIn)]));
}

export const keyOfLine = ({ place, gist }: ToldLine) => `${place} ${gist}`;

export const keyOfTold = ({ scene, sentence, word, gist, text }: Told) =>
  `${scene.place}:${sentence.start + word.start} ${gist ?? text}`;
