import { LRUCache } from "lru-cache";
import { splitSentences } from "../../../shared/sentences";
import { Linker } from "./entities/linker";
import { Resolver } from "./entities/resolver";
import { findEvents } from "./events/events";
import { Parser } from "./parsing/parser";
import { findQuotations } from "./parsing/quotations";
import type { Word } from "./parsing/word";
import { World } from "./world";

/** A sentence is taken to hold fewer quotations than this, so that their numbers are unique in a scene. */
const QUOTATIONS_A_SENTENCE = 1000;

export class Reader {
  /** Scenes read lately, by their text. About two novels' worth. */
  private readonly scenes = new LRUCache<string, World>({
    maxSize: 1_500_000,
    sizeCalculation: (_, text) => text.length + 1,
  });

  private constructor(
    private readonly parser: Parser,
    private readonly linker: Linker,
  ) {}

  static async load(folder: string): Promise<Reader> {
    return new Reader(await Parser.load(folder), await Linker.load(folder));
  }

  /** Reads a scene. After an edit, only the changed sentences go through the network again. */
  async read(text: string, signal?: AbortSignal): Promise<World> {
    const cached = this.scenes.get(text);
    if (cached) return cached;
    let world = World.empty;
    for (const { start, end } of splitSentences(text)) {
      signal?.throwIfAborted();
      const startsParagraph = !world.last || text.slice(world.last.end, start).includes("\n");
      world = await this.readOn(world, text.slice(start, end), startsParagraph, start);
    }
    this.scenes.set(text, world);
    return world;
  }

  /** The World after one more sentence. */
  async readOn(
    world: World,
    text: string,
    startsParagraph = false,
    start = (world.last?.end ?? -1) + 1,
  ): Promise<World> {
    const [index, words] = [world.length, await this.parser.parse(text)];
    const stillOpen = startsParagraph ? undefined : world.openQuotation;
    const { within, open } = findQuotations(text, words, stillOpen, index * QUOTATIONS_A_SENTENCE + 1);
    const resolver = new Resolver(this.linker, world.memory, { index, text, words, quotations: within });
    const memory = await resolver.resolve();

    const speakerOf = (word: Word) => {
      const quotation = within.get(word);
      return quotation ? (resolver.speakers.get(quotation.number)?.name ?? "someone") : null;
    };
    const { mentions } = resolver;
    const events = findEvents(words, mentions, index, speakerOf);
    const narration = words.filter((word) => !within.has(word));
    const sentence = {
      index,
      text,
      start,
      end: start + text.length,
      startsParagraph,
      words,
      mentions,
      events,
      narration,
    };
    return new World(world, sentence, memory, open);
  }
}
