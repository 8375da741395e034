import type { Anchor, BibleEntry } from "../../../shared/bible";
import { at } from "../../../shared/lists";
import type { Lexicon } from "../commonsense";
import type { Entity, Mention, World } from "../reader";
import { type Found, locate } from "./anchors";
import { Cast } from "./cast/cast";
import { keyIn } from "./cast/census";
import type { Member } from "./cast/member";
import type { SceneFact } from "./facts";
import { ReadText } from "./read-text";
import { type BookSentence, type ReadScene, Scene } from "./scene";
import { Strikes } from "./strikes";

/** A scene's fact, with its place in the book and its people known across it. */
export interface BookFact {
  scene: Scene;
  stated: SceneFact;
  /** Its place among its scene's facts, and the number of its sentence, counted through the whole story. */
  index: number;
  number: number;
  holder: Member | undefined;
  other: Member | undefined;
  isStruck: boolean;
}

/** The scenes of a story, read, with one cast across them. */
export class Book {
  readonly cast: Cast;
  readonly scenes: Scene[];
  /** In sentences. */
  readonly length: number;
  readonly strikes: Strikes;
  private readonly byId: Map<string, Scene>;
  private allFacts: BookFact[] | undefined;

  /** @param unread How many of the story's scenes are not among these. */
  constructor(
    scenes: ReadScene[],
    readonly entries: BibleEntry[],
    readonly lexicon: Lexicon,
    readonly unread = 0,
  ) {
    this.cast = new Cast(scenes, entries);
    const viewpointOf = (place: number) => this.cast.viewpointOf(place);
    let count = 0;
    this.scenes = scenes.map((given, place) => {
      const scene = new Scene(given, place, count, viewpointOf);
      count += scene.length;
      return scene;
    });
    this.length = count;
    this.byId = new Map(this.scenes.map((scene) => [scene.id, scene]));
    this.strikes = new Strikes(this.cast.members, (strike) => this.locate(strike));
  }

  /** The ids of the scenes on which the reader failed. They stand in the book with no sentences. */
  get unreadable(): string[] {
    return this.scenes.filter(({ given }) => given.isUnreadable).map(({ id }) => id);
  }

  /** In reading order. */
  get facts(): BookFact[] {
    return (this.allFacts ??= this.scenes.flatMap((scene) =>
      scene.digest.facts.map((stated, index) => {
        const holder = this.cast.of(scene.place, stated.holder.key);
        const other = this.cast.of(scene.place, stated.other?.key);
        const isStruck = this.strikes.has(holder, scene, stated) || this.strikes.has(other, scene, stated);
        return { scene, stated, index, number: scene.first + stated.sentence, holder, other, isStruck };
      }),
    ));
  }

  /** A book of some of these scenes. With `continued`, that World takes the place of the last one's. */
  excerpt(scenes: Scene[], continued?: World, entries = this.entries): Book {
    const given = scenes.map((scene) => ({
      ...scene.given,
      // Who narrates may be known only from a scene that is left out.
      ...(scene.told.person === "first" && { viewpoint: scene.told }),
      ...(continued && scene === scenes.at(-1) && { read: ReadText.of(continued, this.lexicon) }),
    }));
    return new Book(given, entries, this.lexicon);
  }

  who(scene: Scene, entity: Entity | undefined): Member | undefined {
    return entity && this.cast.of(scene.place, keyIn(scene.digest.census, entity));
  }

  /** Whether a mention calls a member by name. */
  names(scene: Scene, { form, entity }: Mention, member: Member): boolean {
    return form === "name" && this.who(scene, entity) === member;
  }

  /** Who says that a fact is so, if it is not the narrator. */
  claimantOf({ scene, stated: { source } }: BookFact): string | null {
    if (source.kind === "speech") return this.cast.of(scene.place, source.speaker)?.phrase ?? "someone";
    return source.kind === "report" ? source.by : null;
  }

  /** The places of the sentences that mention a member, in order. It unpacks no scene. */
  placesOf(member: Member): { scene: Scene; sentence: number }[] {
    return [...member.appearances]
      .sort(([a], [b]) => a - b)
      .flatMap(([place, tallies]) => {
        const numbers = [...new Set(tallies.flatMap(({ sentences }) => sentences))].sort((a, b) => a - b);
        return numbers.map((sentence) => ({ scene: at(this.scenes, place), sentence }));
      });
  }

  /** The sentences in which a member is mentioned, in order. */
  sentencesWith(member: Member): BookSentence[] {
    return this.placesOf(member).map(({ scene, sentence }) => ({ scene, sentence: at(scene.sentences, sentence) }));
  }

  locate(anchor: Anchor): Found | undefined {
    return locate(this.byId, anchor);
  }

  /** A hand or a face is no thing to keep a page or a node for. */
  isBodyPart(member: Member): boolean {
    return !member.entry && !member.isNamed && this.lexicon.isIn(member.noun, "n", ["body"]);
  }
}

/** Whether the narrator says that a fact is so, and the writer has let it stand. */
export const isAsserted = ({ stated, isStruck }: BookFact) => stated.source.kind === "narrator" && !isStruck;
