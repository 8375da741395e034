import type { BibleEntry, Viewpoint } from "../../../shared/bible";
import { at } from "../../../shared/lists";
import type { Evidence } from "../../../shared/story";
import type { Lexicon } from "../commonsense";
import { type Entity, isSure, type Sentence, type World } from "../reader";
import { Cast, type ReadScene } from "./cast/cast";
import type { Member } from "./cast/member";
import { remembered } from "./remembered";
import { type Trait, traitsIn } from "./traits";

export interface Scene extends ReadScene {
  /** Its place among the scenes, and the number of its first sentence, counted through the whole story. */
  place: number;
  first: number;
  sentences: Sentence[];
  told: Viewpoint;
}

/** A sentence of the book. */
export interface BookSentence {
  scene: Scene;
  sentence: Sentence;
}

/** A trait, with its place in the book and its people known across it. */
export interface BookFact extends BookSentence {
  trait: Trait;
  holder: Member | undefined;
  other: Member | undefined;
  claimedBy: string | null;
}

const sentencesOf = remembered((world: World) => world.sentences());

export const traitsOfScene = remembered((world: World, lexicon: Lexicon) =>
  sentencesOf(world).flatMap((sentence) => traitsIn(sentence, lexicon).map((trait) => ({ sentence, trait }))),
);

export const numberOf = ({ scene, sentence }: BookSentence) => scene.first + sentence.index;

export const evidenceOf = ({ scene, sentence: { start, end, text } }: BookSentence): Evidence => ({
  sceneId: scene.id,
  start,
  end,
  text,
});

/** What a trait says, as its holder's page knows it. */
export const keyOfTrait = ({ aspect, value, other }: Trait) => [aspect, value, other?.entity.name ?? ""].join("|");

/** The scenes of a story, read, with one cast across them. */
export class Book {
  readonly cast: Cast;
  readonly scenes: Scene[];
  /** In sentences. */
  readonly length: number;
  private traits: BookFact[] | undefined;

  /** @param unread How many of the story's scenes are not among these. */
  constructor(
    scenes: ReadScene[],
    readonly entries: BibleEntry[],
    readonly lexicon: Lexicon,
    readonly unread = 0,
  ) {
    this.cast = new Cast(scenes, entries);
    let count = 0;
    this.scenes = scenes.map((scene, place) => {
      const first = (count += scene.world.length) - scene.world.length;
      return { ...scene, place, first, sentences: sentencesOf(scene.world), told: at(this.cast.viewpoints, place) };
    });
    this.length = count;
  }

  /** The ids of the scenes on which the reader failed. They stand in the book with no sentences. */
  get unreadable(): string[] {
    return this.scenes.filter(({ isUnreadable }) => isUnreadable).map(({ id }) => id);
  }

  /** A book of some of these scenes. With `continued`, that World takes the place of the last one's. */
  excerpt(scenes: Scene[], continued?: World): Book {
    const told = scenes.map((scene) => (continued && scene === scenes.at(-1) ? { ...scene, world: continued } : scene));
    return new Book(told, this.entries, this.lexicon);
  }

  who({ place }: Scene, entity: Entity | undefined): Member | undefined {
    return this.cast.of(place, entity);
  }

  /** Every trait, in reading order. */
  get held(): BookFact[] {
    return (this.traits ??= this.scenes.flatMap((scene) =>
      traitsOfScene(scene.world, this.lexicon).map(({ sentence, trait }) => ({
        scene,
        sentence,
        trait,
        holder: this.who(scene, trait.holder.entity),
        other: this.who(scene, trait.other?.entity),
        claimedBy: this.claimantOf({ scene, sentence }, trait),
      })),
    ));
  }

  /** The sentences in which a member is mentioned, in order. */
  *sentencesWith(member: Member): Generator<BookSentence> {
    for (const place of [...member.appearances.keys()].sort((a, b) => a - b)) {
      const scene = at(this.scenes, place);
      for (const sentence of scene.sentences) {
        if (sentence.mentions.some(({ entity }) => this.who(scene, entity) === member)) yield { scene, sentence };
      }
    }
  }

  /** Who says that a trait is so, if it is not the narrator. */
  private claimantOf({ scene, sentence }: BookSentence, { word, holder }: Trait): string | null {
    const speech = sentence.speeches.find(({ start, end }) => start <= word.start && word.end <= end);
    if (speech) return this.who(scene, speech.speaker)?.phrase ?? "someone";
    let clause = word;
    while (clause.head && !sentence.events.some((event) => event.clause === clause)) clause = clause.head;
    return sentence.events.find((event) => event.clause === clause)?.claimedBy ?? (holder.quotation ? "someone" : null);
  }

  /** A hand or a face is no thing to keep a page or a node for. */
  isBodyPart(member: Member): boolean {
    return !member.entry && !member.isNamed && this.lexicon.isIn(member.noun, "n", ["body"]);
  }
}

/** Whether there is little doubt of both the people in a trait. */
export const isOfSurePeople = ({ trait: { holder, other } }: BookFact) => isSure(holder) && (!other || isSure(other));

export const isStruck = ({ holder, trait }: BookFact) => holder?.entry?.struck.includes(keyOfTrait(trait)) ?? false;
