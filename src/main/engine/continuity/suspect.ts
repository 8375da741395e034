import type { FindingKind } from "../../../shared/continuity";
import type { OwnFact } from "../bible";
import type { BookFact, BookSentence, Member, Trait } from "../book";
import type { Word } from "../reader";

/** A fact with its sentence. One from the writer's own entry, or from before an excerpt, stands before the first sentence. */
export interface Told extends BookFact, BookSentence {
  trait: Trait;
  own?: OwnFact;
}

/** One of the two sentences, with the word that matters in it. */
export type Side = Told | (BookSentence & { word: Word });

/** Two sentences that seem to conflict. */
export interface Suspect {
  kind: FindingKind;
  /** What conflicts, in words that an edit elsewhere leaves alone. */
  key: string;
  about: Member | undefined;
  message: string;
  earlier: Side;
  later: Side;
  /** What the judge is to confirm: that the first of each pair bears out the second, or rules it out. */
  follows?: [passage: string, claim: string][];
  excludes?: [passage: string, claim: string];
  /** Whether the reader only guesses, so that it stands or falls with the judge. */
  isGuess?: boolean;
}

/** Who a trait is about, as a message would say it. */
export const nameIn = ({
  holder,
  trait: {
    holder: { entity },
  },
}: Told) =>
  holder?.phrase ??
  (entity.named || (entity.name === entity.key && /^(he|she|they|we|it)$/.test(entity.key))
    ? entity.name
    : `the ${entity.name}`);

/** The same for all that is told of one person, even of a "she" who is never named. */
export const subjectOf = ({ holder, scene, trait }: Told) => holder?.id ?? `${scene.id}#${trait.holder.entity.id}`;
