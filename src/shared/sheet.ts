/** A sheet: the few lasting things that a hand-kept bible holds of someone or something. */
import type { BibleEntry, Strike } from "./bible";
import type { EntityKind, Evidence, Span } from "./story";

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
  /** Within the scene, from the first to the last of the words that it is made of. */
  focus: Span;
  /** For each place where it is told: those that strike it, or that would. */
  strikes: Strike[];
}

/** Someone's kin, and theirs, as a tree draws them. */
export interface Family {
  /** The one whose sheet it is comes first, in generation 0. Parents are in -1. `relation` reads "Ines’s father". */
  people: { id: string; name: string; generation: number; relation: string | null }[];
  /** A parent is the first of its two. */
  ties: { between: [string, string]; kind: "parent" | "spouse" | "sibling" | "other" }[];
}

export interface Sheet {
  id: string;
  /** In the order of the fields, and within one, of the book. */
  lines: SheetLine[];
  /** What the writer has struck, to be offered back. */
  struck: SheetLine[];
  /** Null for someone with no kin, and until the lines are done. */
  family: Family | null;
  /** The field of each of the writer's facts that names none, by its id. */
  ownFields: Record<string, Field>;
  /** False until the judge is installed. The lines are then only the reader's best guesses. */
  isJudged: boolean;
}

/** How many sheets are done, and the lines of the next that have passed so far. */
export interface SheetsProgress {
  done: number;
  total: number;
  soFar: Sheet;
}

/** The field that the writer means by a name, if it is one of a sheet's. */
export const fieldNamed = (name: string): Field | undefined =>
  FIELDS.find((field) => [field, OF_THINGS[field]].includes(name.trim().toLowerCase()));

/** Under a field of the writer's own, a word or two is a value: "Eyes" and "green" say that her eyes are green. */
export function ownSentence(name: string, { field, text }: BibleEntry["facts"][number]): string {
  const said = text.trim();
  if (!field || fieldNamed(field) || !/^\S+( \S+)?$/.test(said) || /^(is|was|has|had) /i.test(said)) return said;
  return `${name}’s ${field.toLowerCase()} ${/[^s]s$/i.test(field) ? "are" : "is"} ${said.replace(/\.$/, "")}.`;
}
