/** What a reader can see of a paragraph and its words, in any format. */
import type { Run } from "../../shared/prose";

/**
 * "scene" and "note" are the headings of those. "matter" is front or back matter. "furniture" is what the format adds
 * to the writer's words, and an export would add again.
 */
export type Role =
  | ("title" | "subtitle" | "part" | "chapter" | "scene" | "note")
  | ("quote" | "break" | "pause")
  | ("contents" | "matter" | "furniture");

export interface Look {
  role?: Role;
  /** A heading's level, from 1. */
  level?: number;
  centred?: boolean;
  newPage?: boolean;
  /** The left indent and the size of the letters, in points. */
  indent?: number;
  size?: number;
  /** It is the large first letter of the next paragraph, set in type or drawn as a picture. */
  dropCap?: "set" | "drawn";
}

export interface Marks {
  italic?: boolean;
  bold?: boolean;
  underline?: boolean;
  size?: number;
  font?: string;
  comments?: string[];
  /** Each of these keeps the words out of the story. */
  hidden?: boolean;
  struck?: boolean;
  deleted?: boolean;
}

export type SeenRun = Run & { underline?: true };

export interface Paragraph extends Look {
  runs: SeenRun[];
  text: string;
  /** How many empty paragraphs or lines come before it. */
  gap: number;
  underlined?: boolean;
}
