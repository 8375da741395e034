/** The first reading of a sentence: its quotations and its people, before it is known who says "I" and "you". */
import type { Pin } from "../../../shared/bible";
import type { Span } from "../../../shared/story";
import type { Linker } from "./entities/linker";
import { pinnedSpeakers } from "./entities/pins";
import { type Memory, Resolver } from "./entities/resolver";
import { findQuotations, type Quotation } from "./parsing/quotations";
import type { Word } from "./parsing/word";
import { type Sketch, sketchOf } from "./speech/sketch";
import type { Speech } from "./speech/speeches";

/** A sentence is taken to hold fewer quotations than this, so that their numbers are unique in a scene. */
const QUOTATIONS_A_SENTENCE = 1000;

/** A sentence that has been parsed and not yet understood. */
export interface ParsedSentence extends Span {
  text: string;
  words: Word[];
  startsParagraph: boolean;
  /** With their spans within the sentence. */
  pins: Pin[];
}

export interface Glance {
  given: ParsedSentence;
  quotations: Map<Word, Quotation>;
  /** The quotation that is still open at its end. */
  open: Quotation | undefined;
  memory: Memory;
  sketch: Sketch;
}

export async function glanceAt(
  linker: Linker,
  before: Pick<Glance, "memory" | "open">,
  given: ParsedSentence,
  index: number,
): Promise<Glance> {
  const stillOpen = given.startsParagraph ? undefined : before.open;
  const { within, open } = findQuotations(given.text, given.words, stillOpen, index * QUOTATIONS_A_SENTENCE + 1);
  const sentence = { index, quotations: within, ...given };
  const pinned = pinnedSpeakers(before.memory, sentence);
  const resolver = new Resolver(linker, pinned.memory, sentence);
  const memory = await resolver.resolve();
  const sketch = sketchOf(sentence, resolver, pinned.speakers, open?.number);
  return { given, quotations: within, open, memory, sketch };
}

/** The sketch of a sentence that has been read, with its speakers taken as given. */
export function settled({ sketch }: Glance, { speeches }: { speeches: Speech[] }): Sketch {
  const pieces = sketch.pieces.map((piece, place) => ({ ...piece, pinned: speeches[place]?.speaker }));
  return { ...sketch, pieces };
}
