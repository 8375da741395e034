import type { EntityKind } from "../../../../shared/story";
import type { Word } from "../parsing/word";

export type Gender = "he" | "she" | "they";

/** What a reader knows of someone or something at one mention. Later mentions carry the same id, and know more. */
export interface Entity {
  /** Holds within a scene. */
  id: string;
  /** What it was last called, by which it is known in other scenes: "name:mr darcy", "brass key". */
  key: string;
  name: string;
  /** "idea" is whatever is not worth a place in the cast: times, qualities, happenings. */
  kind: EntityKind | "idea";
  /** The words that it has been called by, in lower case: a name's parts and nouns' lemmas. */
  words: string[];
  named: boolean;
  plural: boolean;
  gender?: Gender;
  /** How many pronouns bear the gender out. A title or a noun such as "aunt" counts as infinitely many. */
  certainty?: number;
  /** For a name that states no gender, the chance that it is a woman's, going by the name alone. */
  womanly?: number;
  /** A beast may be "it" as well as "he" or "she". */
  animal?: boolean;
  /** Whose it is, as in "her brother". */
  owner?: Entity;
  /** For "they" that stands for several. */
  members?: Entity[];
  /** The ids that it had before its name was known. */
  formerly?: string[];
}

export interface Mention {
  word: Word;
  /** Its words, without articles, within its sentence. */
  start: number;
  end: number;
  text: string;
  form: "name" | "noun" | "pronoun";
  entity: Entity;
  sentence: number;
  /** The number of the quotation that it is in, or 0. */
  quotation: number;
  /** Whether the writer has said who it is. */
  pinned: boolean;
  /** How likely it is that the reader has the right one, from 0 to 1. */
  chance: number;
}

/** Whether there is little doubt whom a mention means. */
export const isSure = ({ chance }: Pick<Mention, "chance">) => chance >= 0.8;

/** A mention, before it is known who is meant. */
export type Phrase = Omit<Mention, "entity" | "chance">;

export const NARRATOR: Entity = {
  id: "narrator",
  key: "narrator",
  name: "I",
  kind: "character",
  words: ["i"],
  named: false,
  plural: false,
};

/** The "I" of a quotation whose speaker is not known. */
export const SPEAKER: Entity = { ...NARRATOR, id: "speaker", key: "speaker", name: "the speaker", words: [] };

const NOBODY =
  /^(he|she|it|they|we|you|speaker|(some|any|every|no) ?(one|body|thing)|ones?\+?|others?\+?|all|both|each|none|some|any|another|either|neither|rest|many|few|several|th[ao][ts]e?|this|these|who|what|which)$/;

/** Whether it is someone or something in particular, rather than a pronoun that found nothing. */
export const isParticular = ({ key, members }: Entity) => !members && !NOBODY.test(key);
