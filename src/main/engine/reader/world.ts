import type { Pin } from "../../../shared/bible";
import type { Span } from "../../../shared/story";
import type { Entity, Mention } from "./entities/entity";
import type { Memory } from "./entities/resolver";
import { Roster } from "./entities/roster";
import type { Event } from "./events/events";
import type { Glance } from "./glance";
import type { Word } from "./parsing/word";
import type { Speech } from "./speech/speeches";
import type { Voice } from "./speech/voices";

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
  speeches: Speech[];
  pins: Pin[];
}

/** What a reader carries into the next sentence. */
export interface Mind extends Memory {
  /** The first reading of the last sentence, and the voices with which it was read again. */
  glance?: Glance;
  voices?: ReadonlyMap<number, Voice>;
}

/**
 * What a reader believes after some sentences of a scene. It never changes: reading on makes a new World that
 * shares this one, so every candidate in a search can have its own.
 */
export class World {
  static readonly empty = new World(undefined, undefined, { recent: [], cast: Roster.empty, leads: [], strangers: [] });

  constructor(
    readonly previous: World | undefined,
    readonly last: Sentence | undefined,
    readonly mind: Mind,
  ) {}

  get length(): number {
    return this.last ? this.last.index + 1 : 0;
  }

  /** The World after each sentence, in reading order; only the latest few, if `most` is given. */
  history(most = Infinity): World[] {
    const worlds: World[] = this.previous && most > 0 ? [this] : [];
    for (let { previous } = this as World; previous?.last && worlds.length < most; { previous } = previous)
      worlds.push(previous);
    return worlds.reverse();
  }

  sentences(most = Infinity): Sentence[] {
    return this.history(most).map(({ last }) => last!);
  }

  /** Everyone and everything mentioned, as last known, by id. */
  entities(): Map<string, Entity> {
    const mentions = this.sentences().flatMap((sentence) => sentence.mentions);
    return new Map(mentions.filter(({ entity }) => !entity.members).map(({ entity }) => [entity.id, entity]));
  }
}
