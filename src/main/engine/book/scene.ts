import type { SceneCorrections, Viewpoint } from "../../../shared/bible";
import { at } from "../../../shared/lists";
import type { Evidence, Span } from "../../../shared/story";
import type { Sentence, World } from "../reader";
import type { ReadText } from "./read-text";

export interface ReadScene extends SceneCorrections {
  id: string;
  text: string;
  title?: string;
  chapter?: string;
  read: ReadText;
  isUnreadable?: boolean;
}

/** A scene in its place in a book. */
export class Scene {
  readonly id: string;
  readonly text: string;
  readonly mode: ReadScene["mode"];
  private viewpoint: Viewpoint | undefined;

  /**
   * @param place Its place among the scenes.
   * @param first The number of its first sentence, counted through the whole story.
   */
  constructor(
    readonly given: ReadScene,
    readonly place: number,
    readonly first: number,
    private readonly viewpointOf: (place: number) => Viewpoint,
  ) {
    ({ id: this.id, text: this.text, mode: this.mode } = given);
  }

  get told(): Viewpoint {
    return (this.viewpoint ??= this.viewpointOf(this.place));
  }

  /** The same for any two scenes that read alike, in any run. Their sentences are equal, but need not be the same objects. */
  get hash(): string {
    return this.given.read.hash;
  }

  get digest() {
    return this.given.read.digest;
  }

  /** In sentences. */
  get length(): number {
    return this.digest.sentences.length;
  }

  /** This and `world` unpack a stored scene, which the digest spares. */
  get sentences(): Sentence[] {
    return this.given.read.detail.sentences;
  }

  get world(): World {
    return this.given.read.world;
  }

  evidenceIn({ start, end }: Span): Evidence {
    return { sceneId: this.id, start, end, text: this.text.slice(start, end) };
  }

  evidenceAt(sentence: number): Evidence {
    return this.evidenceIn(at(this.digest.sentences, sentence));
  }
}

/** A sentence of the book. */
export interface BookSentence {
  scene: Scene;
  sentence: Sentence;
}

export const numberOf = ({ scene, sentence }: BookSentence) => scene.first + sentence.index;

export const evidenceOf = ({ scene, sentence: { start, end, text } }: BookSentence): Evidence => ({
  sceneId: scene.id,
  start,
  end,
  text,
});
