import type { BibleFact } from "../../../../shared/bible";
import type { Lexicon } from "../../commonsense";
import {
  childOf,
  childrenOf,
  type Entity,
  type Event,
  inSlot,
  markerOf,
  type Mention,
  type Sentence,
  type Word,
} from "../../reader";

/** Something that stays true of someone or something until the story says otherwise. */
export interface Trait {
  kind: Exclude<BibleFact["kind"], "deed">;
  /** What it is about, such as "eyes" or "can swim". A later trait of the same aspect takes over. */
  aspect: string;
  value: string;
  /** For a whereabouts: the holder is going there, and may not have arrived. */
  isJourney?: boolean;
  /** For display alone: plain words, without a subject. "{}" stands for the `other`. */
  text: string;
  holder: Mention;
  /** The relative, the thing held or the place. */
  other?: Mention;
  /** The word that tells it. */
  word: Word;
}

/** A sentence, with what it takes to find traits in it. */
export class Gleaning {
  constructor(
    readonly sentence: Sentence,
    readonly lexicon: Lexicon,
  ) {}

  mentionAt(word: Word | undefined): Mention | undefined {
    return this.sentence.mentions.find((mention) => mention.word === word);
  }

  /** The event of the clause that a word is in. */
  eventOver(word: Word | undefined): Event | undefined {
    return word && (this.sentence.events.find(({ clause }) => clause === word) ?? this.eventOver(word.head));
  }

  /** The events that are so, or that are not. */
  events(status: Event["status"] = "true"): Event[] {
    return this.sentence.events.filter((event) => event.status === status && !isLikened(event.clause));
  }

  in(event: Event, ...slots: Parameters<typeof inSlot>[1][]): Mention[] {
    return [...new Set(inSlot(event, ...slots).flatMap(({ word }) => this.mentionAt(word) ?? []))];
  }

  /** Whose a noun is: "her eyes", "the eyes of the girl", "a man with one eye", "she had green eyes". */
  possessorOf(noun: Word): Mention | undefined {
    const of = childrenOf(noun, "nmod").find((one) => markerOf(one) === "of" && isPerson(this.mentionAt(one)?.entity));
    const has = this.events().find(
      (event) => event.verb === "have" && inSlot(event, "object").some(({ word }) => word === noun),
    );
    const first = noun.relation === "conj" ? noun.head! : noun;
    const wearer = markerOf(first) === "with" && first.relation === "nmod" ? first.head : undefined;
    return (
      this.mentionAt(childOf(noun, "nmod:poss") ?? of) ?? (has && this.in(has, "subject")[0]) ?? this.described(wearer)
    );
  }

  /** Whom a noun stands for: itself, or in "Ana was a pilot", Ana. */
  described(noun: Word | undefined): Mention | undefined {
    const event = noun && childOf(noun, "cop") && this.eventOver(noun);
    return (event && this.in(event, "subject")[0]) ?? this.mentionAt(noun);
  }
}

export const isPerson = (entity: Entity | undefined) => entity?.kind === "character";

/** Whether a word is in a comparison, and so says nothing of how things are. */
export function isLikened(word: Word | undefined): boolean {
  if (!word) return false;
  const marker = markerOf(word);
  const isSimile =
    marker === "as" && word.head?.children.some(({ lower, relation }) => lower === "as" && relation === "advmod");
  return (
    /^(like|as if|as though|unlike)$/.test(marker) ||
    (marker === "than" && !/^(older|younger)$/.test(word.head?.lower ?? "")) ||
    Boolean(isSimile) ||
    isLikened(word.head)
  );
}

export const withArticle = (noun: string) => `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;
