import type { Member } from "../book";
import type { Source } from "./moment";

/** Two things that a book says of time, which cannot both be so. */
export interface Clash {
  /** What conflicts, in words that an edit elsewhere leaves alone. */
  key: string;
  about?: Member;
  message: string;
  earlier: Source;
  later: Source;
  isSure: boolean;
}

/** In sentences. */
export const distanceOf = (one: Source, other: Source) =>
  Math.abs(other.scene.first + other.sentence - one.scene.first - one.sentence);

export const keyOf = (matter: string, earlier: Source, later: Source) =>
  ["time", matter, earlier.text, later.text].join("|").toLowerCase();
