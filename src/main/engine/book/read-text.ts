import { createHash, randomUUID } from "node:crypto";
import type { Span } from "../../../shared/story";
import type { Lexicon } from "../commonsense";
import { type Sentence, World } from "../reader";
import { pack, unpack } from "../storage";
import { type Census, censusOf } from "./cast/census";
import { type Telling, tellingOf } from "./cast/viewpoints";
import { deedsIn, factOf, type SceneQuotation, quotationsIn, type SceneDeed, type SceneFact } from "./facts";
import { type Reference, referencesIn } from "./references";
import { type Trait, traitsIn } from "./traits";

/** All that the cast, the ties, the graph and a search need of a scene. */
export interface Digest {
  sentences: Span[];
  /** The reader leaves the sentences of another language without words. */
  isEnglish: boolean;
  census: Census;
  telling: Telling;
  facts: SceneFact[];
  deeds: SceneDeed[];
  quotations: SceneQuotation[];
  references: Reference[];
}

/** A scene word by word. `traits` is in step with the digest's facts. */
interface Detail {
  sentences: Sentence[];
  traits: Trait[];
}

export interface Packed {
  digest: Buffer;
  detail: Buffer;
}

const checksumOf = (bytes: Buffer) => createHash("sha1").update(bytes).digest("base64");

/** One version of a scene's text, as the reader made it out. A stored one unpacks its sentences when they are first asked for. */
export class ReadText {
  private constructor(
    readonly hash: string,
    readonly digest: Digest,
    private readonly held: { world?: World; detail?: Detail; packed?: Packed },
    /** Only a live one has the vectors and the mind that it takes to read on from its World. */
    readonly isLive: boolean,
  ) {}

  static of(world: World, lexicon: Lexicon, hash: string = randomUUID()): ReadText {
    const sentences = world.sentences();
    const census = censusOf(world);
    const found = sentences.flatMap((sentence) => traitsIn(sentence, lexicon).map((trait) => ({ sentence, trait })));
    const digest = {
      sentences: sentences.map(({ start, end }) => ({ start, end })),
      isEnglish: sentences.length === 0 || sentences.some(({ words }) => words.length > 0),
      census,
      telling: tellingOf(world, census),
      facts: found.map(({ sentence, trait }) => factOf(census, sentence, trait)),
      deeds: sentences.flatMap((sentence) => deedsIn(census, sentence)),
      quotations: quotationsIn(census, sentences),
      references: sentences.flatMap((sentence) => referencesIn(census, sentence)),
    };
    return new ReadText(hash, digest, { world, detail: { sentences, traits: found.map(({ trait }) => trait) } }, true);
  }

  /** Throws if either part has been damaged. */
  static unpacked(hash: string, packed: Packed): ReadText {
    const { digest, checksum } = unpack<{ digest: Digest; checksum: string }>(packed.digest);
    if (checksum !== checksumOf(packed.detail)) throw new Error("A stored scene is damaged.");
    return new ReadText(hash, digest, { packed }, false);
  }

  get packed(): Packed {
    if (!this.held.packed) {
      const detail = pack(this.detail, "vector");
      this.held.packed = { digest: pack({ digest: this.digest, checksum: checksumOf(detail) }), detail };
    }
    return this.held.packed;
  }

  /** The same reading, in a small part of the memory. */
  stored(): ReadText {
    return new ReadText(this.hash, this.digest, { packed: this.packed }, false);
  }

  /** Returns whether that was still to be done. */
  unpack(): boolean {
    if (this.held.detail) return false;
    this.held.detail = unpack<Detail>(this.held.packed!.detail);
    return true;
  }

  get detail(): Detail {
    this.unpack();
    return this.held.detail!;
  }

  get world(): World {
    const readOn = (world: World, sentence: Sentence) => new World(world, sentence, World.empty.mind);
    return (this.held.world ??= this.detail.sentences.reduce(readOn, World.empty));
  }
}
