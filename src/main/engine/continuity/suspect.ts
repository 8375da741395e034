import type { FindingKind } from "../../../shared/continuity";
import type { LastingStatement, OwnFact } from "../bible";
import type { BookFact, BookSentence, Member, Trait } from "../book";
import type { Mention, Word } from "../reader";

/** A fact with its sentence. One from the writer's own entry, or from before an excerpt, stands before the first sentence. */
export interface Told extends BookFact, BookSentence {
  trait: Trait;
  own?: OwnFact;
}

/** One of the two sentences, with the word that matters in it. */
export type Side =
  Told | (BookSentence & { word: Word; own?: OwnFact; statement?: LastingStatement; stranger?: Mention });

export const wordOf = (side: Side) => ("trait" in side ? side.trait.word : side.word);

export const isSpoken = (side: Side) => side.scene.place >= 0 && !side.sentence.narration.includes(wordOf(side));

/** Two sentences that seem to conflict. */
export interface Suspect {
  kind: FindingKind;
  /** What conflicts, in words that an edit elsewhere leaves alone. */
  key: string;
  about: Member | undefined;
  message: string;
  earlier: Side;
  later: Side;
  /** Why it is suspected: the reader's facts clash, it bears on a line of a sheet, the two speak of one matter, or it has been counted out. */
  ground: "facts" | "sheet" | "matter" | "exact";
  /** The earlier sentence in a few words: what the judge must find it to show, and what the later is held against. */
  gist?: { shown: string; held: string };
  /** It rests on a guess, such as whom a pronoun means. Unless the judge has weighed it, it is then only worth a look. */
  isGuess?: boolean;
  /** The log odds that the two speak of one matter, where that is why they were paired. */
  odds?: number;
}

/** A suspect that stands: as a finding if it is sure, and otherwise as a doubt. */
export interface Conflict extends Suspect {
  isSure: boolean;
  /** How likely it is to be an error, where the judge has weighed it. */
  chance?: number;
}

/** Who a trait is about, as a message would say it. */
export function nameIn({ holder, trait }: Told): string {
  const { named, name, key } = trait.holder.entity;
  return holder?.phrase ?? (named || (name === key && /^(he|she|they|we|it)$/.test(key)) ? name : `the ${name}`);
}

/** The same for all that is told of one person, even of a "she" who is never named. */
export const subjectOf = ({ holder, scene, trait }: Told) => holder?.id ?? `${scene.id}#${trait.holder.entity.id}`;
