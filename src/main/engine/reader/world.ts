import type { Span } from "../../../shared/story";
import type { Entity, Mention } from "./entities/entity";
import type { Memory } from "./entities/resolver";
import type { Event } from "./events/events";
import type { Quotation } from "./parsing/quotations";
import type { Word } from "./parsing/word";

/** One sentence, as it was read. Its span is within its scene; its mentions' and events' are within it. */
export interface Sentence extends Span {
  index: number;
  text: string;
  startsParagraph: boolean;
  words: Word[];
  mentions: Mention[];
  events: Event[];
  /** The words that are not inside a quotation. */
  narration: Word[];
}

/**
 * What a reader believes after some sentences of a scene. It never changes: reading on makes a new World that
 * shares this one, so every candidate in a search can have its own.
 */
export class World {
  static readonly empty = new World(undefined, undefined, { recent: [], cast: [] }, undefined);

  constructor(
    readonly previous: World | undefined,
    readonly last: Sentence | undefined,
    readonly memory: Memory,
    readonly openQuotation: Quotation | undefined,
  ) {}

  get length(): number {
    return this.last ? this.last.index + 1 : 0;
  }

  /** In reading order; only the latest few, if `most` is given. */
  sentences(most = Infinity): Sentence[] {
    const sentences: Sentence[] = [];
    for (
      let { last, previous } = this as World;
      last && previous && sentences.length < most;
      { last, previous } = previous
    ) {
      sentences.push(last);
    }
    return sentences.reverse();
  }

  /** Everyone and everything mentioned, as last known, by id. */
  entities(): Map<string, Entity> {
    const mentions = this.sentences().flatMap((sentence) => sentence.mentions);
    return new Map(mentions.filter(({ entity }) => !entity.members).map(({ entity }) => [entity.id, entity]));
  }
}
