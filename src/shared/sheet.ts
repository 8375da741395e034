/** A sheet: the few lasting things that a hand-kept bible holds of someone or something. */
import type { Strike } from "./bible";
import type { EntityKind, Evidence } from "./story";

/** In the order of a sheet. */
export const FIELDS = [
  "role",
  "age",
  "looks",
  "origin",
  "home",
  "family",
  "nature",
  "habits",
  "skills",
  "belongings",
  "wants",
  "fate",
] as const;
export type Field = (typeof FIELDS)[number];

const OF_THINGS: Partial<Record<Field, string>> = {
  role: "what",
  home: "where",
  family: "whose",
  belongings: "contents",
};

/** What a field is called on the sheet of this kind of thing. */
export const labelOf = (field: Field, kind: EntityKind): string =>
  (kind === "place" || kind === "thing" ? OF_THINGS[field] : undefined) ?? field;

export interface SheetLine {
  field: Field;
  /** Short, and without its subject: "Has green eyes". */
  text: string;
  /** The same as a sentence: "Ines has green eyes." */
  claim: string;
  /** The character who says so, or null for the narrator. */
  claimedBy: string | null;
  evidence: Evidence;
  /** For each place where it is told: those that strike it, or that would. */
  strikes: Strike[];
}

export interface Sheet {
  id: string;
  /** In the order of the fields, and within one, of the book. */
  lines: SheetLine[];
  /** What the writer has struck, to be offered back. */
  struck: SheetLine[];
  /** False until the judge is installed. The lines are then only the reader's best guesses. */
  isJudged: boolean;
}

/** How many sheets are done, and the lines of the next that have passed so far. */
export interface SheetsProgress {
  done: number;
  total: number;
  soFar: Sheet;
}
