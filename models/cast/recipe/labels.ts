/** Who each name of a novel is, and how well a cast agrees. */
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Book } from "../../../src/main/engine/book";
import type { Census } from "../../../src/main/engine/book/cast/census";
import { keyOfName } from "../../../src/main/engine/reader";
import { groupBy } from "../../../src/shared/lists";

const FOLDER = path.join(__dirname, "../labels");

/** These are labelled only to be measured on. */
export const HELD_OUT = ["alice-adams", "gunmans-reckoning", "the-lodger", "the-railway-children"];

/** A name that means several people. */
export const MIXED = "?";

/** Each person's first listed name, by the key of each of their names. */
export type Labels = Map<string, string>;

export const labelledNovels = () => readdirSync(FOLDER).map((file) => path.parse(file).name);

export interface Labelled {
  censuses: Census[];
  labels: Labels;
}

export const labelsOf = (novel: string) =>
  parsed(readFileSync(path.join(FOLDER, `${novel}.txt`), "utf8").match(/.+/g) ?? []);

/** Short texts, each followed by "= " and its people, with semicolons between them. */
export const passages = () =>
  readFileSync(path.join(FOLDER, "../passages.txt"), "utf8")
    .trim()
    .split(/\r?\n\r?\n/)
    .map((block) => {
      const [text = "", people = ""] = block.split(/\r?\n= /);
      return { text: text.replace(/\r?\n/g, "\n\n"), labels: parsed(people.split("; ")) };
    });

/** A line has all the names of one person, with commas between them, or starts with "?" and has the mixed ones. */
function parsed(lines: string[]): Labels {
  return new Map(
    lines.flatMap((line) => {
      const names = line.replace(/^\? /, "").split(", ");
      return names.map((name): [string, string] => [`name:${name}`, line.startsWith(MIXED) ? MIXED : names[0]!]);
    }),
  );
}

/** A name that is used less than this neither counts for a page nor spoils it. */
const USED = 2;
/** Someone whose names are used less than this is not measured. */
const MAIN = 20;

/** For each main person, the pages that have their names, and whether that is one page with nobody else's. */
export function pagesOf({ members }: Book["cast"], labels: Labels) {
  const names = members.flatMap((member) =>
    [...member.names].flatMap(([name, uses]) => {
      const person = labels.get(keyOfName(name)) ?? MIXED;
      return person === MIXED || uses < USED ? [] : [{ member, name, uses, person }];
    }),
  );
  const byMember = groupBy(names, ({ member }) => member);
  return [...groupBy(names, ({ person }) => person)]
    .filter(([, own]) => own.reduce((total, { uses }) => total + uses, 0) >= MAIN)
    .map(([person, own]) => {
      const pages = [...new Set(own.map(({ member }) => member))].map((member) => byMember.get(member)!);
      const isRight = pages.length === 1 && pages[0]!.every((name) => name.person === person);
      return { person, isRight, pages: pages.map((page) => page.map(({ name }) => name)) };
    });
}
