import { setImmediate as breathe } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Pin } from "../../../shared/bible";
import { splitSentences } from "../../../shared/sentences";
import type { Span } from "../../../shared/story";
import { isEnglish } from "./english";
import type { Entity } from "./entities/entity";
import { Linker } from "./entities/linker";
import { Resolver } from "./entities/resolver";
import { findEvents } from "./events/events";
import { Parser } from "./parsing/parser";
import { findQuotations } from "./parsing/quotations";
import type { Word } from "./parsing/word";
import { hindsight } from "./speech/hindsight";
import { attribute } from "./speech/turns";
import { World } from "./world";

/** A sentence is taken to hold fewer quotations than this, so that their numbers are unique in a scene. */
const QUOTATIONS_A_SENTENCE = 1000;
/** Other calls get their turn this often, in milliseconds. */
const BREATH = 15;
/** The network's runs are filled from this many sentences. */
const LOOK_AHEAD = 300;

/** A sentence that has been parsed and not yet understood. */
interface ParsedSentence extends Span {
  text: string;
  words: Word[];
  startsParagraph: boolean;
  /** With their spans within the sentence. */
  pins: Pin[];
}

export interface Rereading {
  pins?: Pin[];
  /** The scene as it was last read. Whatever has not changed is taken from it. */
  earlier?: World;
}

function paragraphsOf(text: string): Span[][] {
  const paragraphs: Span[][] = [];
  for (const sentence of splitSentences(text)) {
    const last = paragraphs.at(-1);
    if (last && !text.slice(last.at(-1)!.end, sentence.start).includes("\n")) last.push(sentence);
    else paragraphs.push([sentence]);
  }
  return paragraphs;
}

export class Reader {
  private constructor(
    readonly parser: Parser,
    private readonly linker: Linker,
  ) {}

  /** @param cacheFolder Where to keep the network's work on the writer's text, so that it is done only once. */
  static async load(folder: string, cacheFolder?: string): Promise<Reader> {
    return new Reader(await Parser.load(folder, cacheFolder), await Linker.load(folder));
  }

  /** Reads a scene, a paragraph at a time. One that is not English has sentences, and nothing in them. */
  async read(text: string, signal?: AbortSignal, { pins = [], earlier }: Rereading = {}): Promise<World> {
    const [readable, old] = [isEnglish(text), earlier?.history() ?? []];
    const known = new Map(old.flatMap(({ last }) => (last?.words.length ? [[last.text, last.words]] : [])));
    let [world, breathed] = [World.empty, performance.now()];
    const paragraphs = paragraphsOf(text);
    const spans = readable ? paragraphs.flat() : [];
    const unknown = spans.map(({ start, end }) => text.slice(start, end)).filter((sentence) => !known.has(sentence));
    let parsed = 0;
    const wordsOf = (sentence: string) => {
      if (parsed % LOOK_AHEAD === 0) this.parser.expect(unknown.slice(parsed, parsed + LOOK_AHEAD));
      parsed++;
      return this.parser.parse(sentence, true);
    };
    for (const paragraph of paragraphs) {
      const sentences: ParsedSentence[] = [];
      for (const { start, end } of paragraph) {
        if (performance.now() - breathed > BREATH) breathed = await breathe().then(() => performance.now());
        signal?.throwIfAborted();
        const sentence = text.slice(start, end);
        const words = readable ? (known.get(sentence) ?? (await wordsOf(sentence))) : [];
        const own = pins.filter((pin) => pin.start < end && start < pin.end);
        const within = own.map((pin) => ({ ...pin, start: pin.start - start, end: pin.end - start }));
        sentences.push({ text: sentence, start, end, words, startsParagraph: sentences.length === 0, pins: within });
      }
      world = unchanged(old, world, sentences) ?? (await this.readParagraph(world, sentences));
    }
    return world;
  }

  /** The World after one more sentence. */
  async readOn(world: World, text: string, startsParagraph = false): Promise<World> {
    const [start, words] = [(world.last?.end ?? -1) + 1, await this.parser.parse(text)];
    return this.understand(world, { text, start, end: start + text.length, words, startsParagraph, pins: [] });
  }

  /** The encoder's vector for each word of a sentence, for other heads to read. */
  statesOf(sentence: string): Promise<Float32Array[]> {
    return this.parser.states(sentence);
  }

  /** Twice, where the paragraph's end shows who was speaking at its start. */
  private async readParagraph(before: World, sentences: ParsedSentence[]): Promise<World> {
    const through = async (foreseen?: Map<number, Entity>) => {
      let world = before;
      for (const given of sentences) world = await this.understand(world, given, foreseen);
      return world;
    };
    const world = await through();
    const foreseen = hindsight(world.sentences(sentences.length), before.mind.turns.at(-1)?.speaker);
    return foreseen.size > 0 ? through(foreseen) : world;
  }

  private async understand(world: World, given: ParsedSentence, foreseen = new Map<number, Entity>()): Promise<World> {
    const [index, { mind }, { text, words, startsParagraph }] = [world.length, world, given];
    const stillOpen = startsParagraph ? undefined : mind.openQuotation;
    const { within, open } = findQuotations(text, words, stillOpen, index * QUOTATIONS_A_SENTENCE + 1);
    const sentence = { ...given, index, quotations: within };
    let resolver = new Resolver(this.linker, mind, sentence);
    let memory = await resolver.resolve();

    const paragraph = startsParagraph ? index : mind.paragraph;
    const { speeches, turns } = await attribute(this.linker, {
      sentence,
      window: memory.recent,
      mentions: resolver.mentions,
      paragraph,
      turns: mind.turns,
      carriesOn: startsParagraph && mind.openQuotation !== undefined,
      foreseen,
    });
    const voices = new Map(speeches.map((speech) => [speech.quotation, speech]));
    if (voices.size > 0) {
      // Now that it is known who "I" and "you" are, so is whose "my sister" is, and who "she" cannot be.
      resolver = new Resolver(this.linker, mind, sentence, voices);
      memory = await resolver.resolve();
    }

    const speakerOf = (word: Word) => {
      const quotation = within.get(word);
      return quotation ? (voices.get(quotation.number)?.speaker?.name ?? "someone") : null;
    };
    const { mentions } = resolver;
    const events = findEvents(words, mentions, index, speakerOf);
    const narration = within.size === 0 ? words : words.filter((word) => !within.has(word));
    const read = { ...given, index, mentions, events, narration, speeches };
    return new World(world, read, { ...memory, turns, paragraph, openQuotation: open });
  }
}

/** The World after a paragraph, if the last reading came to the same paragraph from the same World. */
function unchanged(old: World[], before: World, sentences: ParsedSentence[]): World | undefined {
  const own = old.slice(before.length, before.length + sentences.length);
  const isSame = ({ start, words, startsParagraph, pins, text }: ParsedSentence, index: number) => {
    const was = own[index]?.last;
    const isPlaced = was?.start === start && was.startsParagraph === startsParagraph;
    return isPlaced && was.text === text && was.words.length === words.length && isDeepStrictEqual(was.pins, pins);
  };
  const endedThere = old[before.length + sentences.length]?.last?.startsParagraph ?? true;
  return own[0]?.previous === before && endedThere && sentences.every(isSame) ? own.at(-1) : undefined;
}
