import { isDeepStrictEqual } from "node:util";
import type { Pin } from "../../../shared/bible";
import { best, sum } from "../../../shared/lists";
import type { Reader, World } from "../reader";

export interface SceneText {
  id: string;
  text: string;
  pins?: Pin[];
}

type Version = SceneText & { world: World };

/** A scene is asked for whole, and up to the caret. */
const VERSIONS = 2;
/** How much is kept of scenes outside the book in hand, in characters. */
const SPARE = 1_000_000;

/** Each scene as it was last read, for the next reading to start from. */
export class SceneCache {
  /** The least lately used first. */
  private readonly scenes = new Map<string, Version[]>();

  constructor(private readonly reader: Reader) {}

  has({ id }: SceneText): boolean {
    return this.scenes.has(id);
  }

  async read(scene: SceneText, signal: AbortSignal): Promise<World> {
    const { id, text, pins = [] } = scene;
    const find = () => this.scenes.get(id)?.find((one) => one.text === text && isDeepStrictEqual(one.pins, pins));
    const earlier = best(this.scenes.get(id) ?? [], (one) => one.text.length)?.world;
    const world = find()?.world ?? (await this.reader.read(text, signal, { pins, earlier }));
    // Another call may have read it meanwhile, and they should share one World.
    const version = find() ?? { id, text, pins, world };
    const others = (this.scenes.get(id) ?? []).filter((one) => one !== version);
    this.scenes.delete(id);
    this.scenes.set(id, [version, ...others].slice(0, VERSIONS));
    return version.world;
  }

  /** Lets go of other books' scenes, the stalest first. */
  keep(book: SceneText[]): void {
    const wanted = new Set(book.map(({ id }) => id));
    let spare = 0;
    for (const [id, versions] of [...this.scenes].reverse()) {
      if (!wanted.has(id) && (spare += sum(versions.map(({ text }) => text.length + 1))) > SPARE)
        this.scenes.delete(id);
    }
  }
}
