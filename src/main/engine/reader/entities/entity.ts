import type { EntityKind } from "../../../../shared/story";
import type { Word } from "../parsing/word";

export type Gender = "he" | "she";

/** What a reader knows of someone or something at one mention. Later mentions carry the same id, and know more. */
export interface Entity {
  id: string;
  name: string;
  /** "idea" is whatever is not worth a place in the cast: times, qualities, happenings. */
  kind: EntityKind | "idea";
  /** The words that it has been called by, in lower case: a name's parts and nouns' lemmas. */
  words: string[];
  named: boolean;
  plural: boolean;
  gender?: Gender;
  /** A beast may be "it" as well as "he" or "she". */
  animal?: boolean;
  /** Whose it is, as in "her brother". */
  owner?: Entity;
  /** For "they" that stands for several. */
  members?: Entity[];
}

export interface Mention {
  word: Word;
  /** Its words, without articles, within its sentence. */
  start: number;
  end: number;
  text: string;
  entity: Entity;
  sentence: number;
  /** The number of the quotation that it is in, or 0. */
  quotation: number;
}

export const NARRATOR: Entity = {
  id: "narrator",
  name: "I",
  kind: "character",
  words: ["i"],
  named: false,
  plural: false,
};
