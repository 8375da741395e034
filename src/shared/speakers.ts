import type { Span } from "./story";

/** A quotation with its marks, within its scene. */
export interface Spoken extends Span {
  text: string;
  /** The id of a member of the cast, or null where the reader does not know. */
  speaker: string | null;
  /** The writer has said who speaks, the reader has little doubt of it, or it guesses. */
  standing: "pinned" | "sure" | "guessed";
}

export interface SceneSpeakers {
  /** In reading order. */
  quotations: Spoken[];
  /** By a member's id, what this scene calls them. A pin in those words is theirs in the turns around it too. */
  names: Record<string, string>;
}
