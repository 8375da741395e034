import { setImmediate as breathe } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Pin } from "../../../shared/bible";
import { splitSentences } from "../../../shared/sentences";
import type { Span } from "../../../shared/story";
import { isEnglish } from "./english";
import { Linker } from "./entities/linker";
import { TRAINED } from "./entities/referents";
import { Resolver } from "./entities/resolver";
import { findEvents } from "./events/events";
import { type Glance, glanceAt, type ParsedSentence, settled } from "./glance";
import { Parser } from "./parsing/parser";
import type { Word } from "./parsing/word";
import { SpeakerNetwork } from "./speech/network";
import { recognised, retagged, speechesOf } from "./speech/speeches";
import { type Voice, voicesIn } from "./speech/voices";
import { World } from "./world";

/** Other calls get their turn this often, in milliseconds. */
const BREATH = 15;
/** The network's runs are filled from this many sentences. */
const LOOK_AHEAD = 300;
/** The speakers of one more sentence are judged from this many before it. */
const LOOK_BACK = 40;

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

/** Makes the pause that long work takes between its steps: it lets other calls in, and stops once cancelled. */
function pauses(signal: AbortSignal | undefined): () => Promise<void> {
  let breathed = performance.now();
  return async () => {
    if (performance.now() - breathed > BREATH) breathed = await breathe().then(() => performance.now());
    signal?.throwIfAborted();
  };
}

const voicesOf = ({ sketch }: Glance, voices: ReadonlyMap<number, Voice>) =>
  new Map(
    sketch.pieces.flatMap(({ quotation }) => (voices.has(quotation) ? [[quotation, voices.get(quotation)!]] : [])),
  );

export class Reader {
  private constructor(
    readonly parser: Parser,
    private readonly linker: Linker,
    private readonly speakers: SpeakerNetwork,
  ) {}

  /** @param cacheFolder Where to keep the network's work on the writer's text, so that it is done only once. */
  static async load(folder: string, cacheFolder?: string, weigh = TRAINED): Promise<Reader> {
    const parser = await Parser.load(folder, cacheFolder);
    return new Reader(parser, await Linker.load(folder, weigh), await SpeakerNetwork.load(folder));
  }

  /**
   * Reads a scene twice: first for who is there, and then, once every quotation has its speaker, for what is so.
   * One that is not English has sentences, and nothing in them.
   */
  async read(text: string, signal?: AbortSignal, rereading: Rereading = {}): Promise<World> {
    const pause = pauses(signal);
    const glances = await this.skim(text, signal, rereading);
    const sketches = glances.map(({ sketch }) => sketch);
    const voices = await voicesIn(this.speakers, sketches, pause);
    const old = rereading.earlier?.history() ?? [];
    let world = World.empty;
    for (const [index, glance] of glances.entries()) {
      await pause();
      const [was, own] = [old[index], voicesOf(glance, voices)];
      const isSame = was?.previous === world && was.mind.glance === glance && isDeepStrictEqual(was.mind.voices, own);
      world = isSame ? was : await this.understand(world, glance, own);
    }
    return world;
  }

  /** The first reading of a scene, in which nobody's voice is known. */
  async skim(text: string, signal?: AbortSignal, { pins = [], earlier }: Rereading = {}): Promise<Glance[]> {
    const [readable, old, pause] = [isEnglish(text), earlier?.history() ?? [], pauses(signal)];
    const known = new Map(old.flatMap(({ last }) => (last?.words.length ? [[last.text, last.words]] : [])));
    const paragraphs = paragraphsOf(text);
    const spans = readable ? paragraphs.flat() : [];
    const unknown = spans.map(({ start, end }) => text.slice(start, end)).filter((sentence) => !known.has(sentence));
    let parsed = 0;
    const wordsOf = (sentence: string) => {
      if (parsed % LOOK_AHEAD === 0) this.parser.expect(unknown.slice(parsed, parsed + LOOK_AHEAD));
      parsed++;
      return this.parser.parse(sentence, true);
    };
    const glances: Glance[] = [];
    let isAsBefore = true;
    for (const paragraph of paragraphs) {
      for (const [place, { start, end }] of paragraph.entries()) {
        await pause();
        const sentence = text.slice(start, end);
        const words = readable ? (known.get(sentence) ?? (await wordsOf(sentence))) : [];
        const own = pins.filter((pin) => pin.start < end && start < pin.end);
        const within = own.map((pin) => ({ ...pin, start: pin.start - start, end: pin.end - start }));
        const given = { text: sentence, start, end, words, startsParagraph: place === 0, pins: within };
        const [last, was] = [glances.at(-1), old[glances.length]?.mind.glance];
        isAsBefore &&= was !== undefined && isUnchanged(was.given, given);
        const before = last ?? { memory: World.empty.mind, open: undefined };
        glances.push(isAsBefore ? was! : await glanceAt(this.linker, before, given, glances.length));
      }
    }
    return glances;
  }

  /** The World after one more sentence. Those before it keep their speakers. */
  async readOn(world: World, text: string, startsParagraph = false): Promise<World> {
    const [start, words] = [(world.last?.end ?? -1) + 1, await this.parser.parse(text)];
    const given = { text, start, end: start + text.length, words, startsParagraph, pins: [] };
    const before = { memory: world.mind, open: world.mind.glance?.open };
    const glance = await glanceAt(this.linker, before, given, world.length);
    if (glance.sketch.pieces.length === 0) return this.understand(world, glance, new Map());
    const earlier = world
      .history(LOOK_BACK)
      .flatMap(({ mind, last }) => (mind.glance ? settled(mind.glance, last!) : []));
    const voices = await voicesIn(this.speakers, [...earlier, glance.sketch]);
    return this.understand(world, glance, voicesOf(glance, voices));
  }

  /** The encoder's vector for each word of a sentence, for other heads to read. */
  statesOf(sentence: string): Promise<Float32Array[]> {
    return this.parser.states(sentence);
  }

  /** Now that it is known who "I" and "you" are, so is whose "my sister" is, and who "she" cannot be. */
  private async understand(world: World, glance: Glance, voices: ReadonlyMap<number, Voice>): Promise<World> {
    const { given, quotations, sketch } = glance;
    const { index } = sketch;
    const current = new Map([...voices].map(([quotation, voice]) => [quotation, recognised(voice, world.mind)]));
    const sentence = { index, quotations, ...given };
    const resolver = new Resolver(this.linker, world.mind, sentence, current, retagged(sketch, current));
    const memory = await resolver.resolve();
    const { mentions } = resolver;

    const speeches = speechesOf(sketch, current, mentions);
    const speakerOf = (word: Word) => {
      const number = quotations.get(word)?.number;
      return number ? (speeches.find(({ quotation }) => quotation === number)?.speaker?.name ?? "someone") : null;
    };
    const events = findEvents(given.words, mentions, index, speakerOf);
    const narration = quotations.size === 0 ? given.words : given.words.filter((word) => !quotations.has(word));
    return new World(world, { index, mentions, events, narration, speeches, ...given }, { glance, voices, ...memory });
  }
}

function isUnchanged(was: ParsedSentence, { start, words, startsParagraph, pins, text }: ParsedSentence): boolean {
  const isPlaced = was.start === start && was.startsParagraph === startsParagraph;
  return isPlaced && was.text === text && was.words.length === words.length && isDeepStrictEqual(was.pins, pins);
}
