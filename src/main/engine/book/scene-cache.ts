import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { Pin } from "../../../shared/bible";
import { best, sum } from "../../../shared/lists";
import type { Lexicon } from "../commonsense";
import { type Reader, World } from "../reader";
import type { BookIndex } from "./book-index";
import { ReadText } from "./read-text";

export interface SceneText {
  id: string;
  text: string;
  pins?: Pin[];
}

export interface Version extends SceneText {
  read: ReadText;
  /** The reader failed on it, so `read` is of nothing. */
  isUnreadable?: boolean;
  /** It was read from an earlier version, and may soon be outdated itself. */
  isEdit?: boolean;
  isIndexed?: boolean;
}

export interface Makings {
  index: BookIndex;
  edition: string;
  lexicon: Lexicon;
  /** It is loaded only once there is something to read. */
  reader: () => Promise<Reader>;
  onFailure: (error: unknown) => void;
}

/** A scene is asked for as it is saved, and as it is in the page. */
const VERSIONS = 2;
/** In characters: how much is kept of scenes outside the book in hand, and how much is kept live besides the last two versions read. */
const KEPT = { spare: 1_000_000, live: 100_000 };
const LEFT_ALONE_MS = 5000;

/** Each scene's reading: from memory, or from the index, or from the reader. */
export class SceneCache {
  /** Both have the least lately used first. */
  private readonly scenes = new Map<string, Version[]>();
  private readonly live = new Set<Version>();
  /** The hashes under which each scene has stood in the index since the last `tidy`. */
  private readonly indexed = new Map<string, Set<string>>();
  private readonly waiting = new Map<string, NodeJS.Timeout>();

  constructor(private readonly makings: Makings) {}

  /** Whether any version of a scene is in memory, so that most of it has been through the network. */
  has({ id }: SceneText): boolean {
    return this.scenes.has(id);
  }

  /** This version of a scene, if it is in memory. */
  find({ id, text, pins }: SceneText): Version | undefined {
    const arePins = (others?: Pin[]) => others === pins || isDeepStrictEqual(others ?? [], pins ?? []);
    return this.scenes.get(id)?.find((one) => one.text === text && arePins(one.pins));
  }

  /** Brings into memory those of these scenes that the index holds. */
  async recall(scenes: SceneText[]): Promise<void> {
    const missing = scenes.filter((scene) => !this.find(scene)).map((scene) => ({ scene, hash: this.hashOf(scene) }));
    if (missing.length === 0) return;
    const found = await this.makings.index.get(missing.map(({ hash }) => hash));
    const taken = new Set<string>();
    for (const { scene, hash } of missing) {
      const read = found.get(hash);
      if (!read || this.find(scene)) continue;
      // Two scenes with one text do not share their sentences, by which each is known.
      const own = taken.has(hash) ? read.stored() : read;
      taken.add(hash);
      this.noteIndexed(this.put({ id: scene.id, text: scene.text, pins: scene.pins, read: own }));
    }
  }

  /** A scene as a live reading, which starts from the last one of it. */
  async read(scene: SceneText, signal: AbortSignal): Promise<Version> {
    const { id, text, pins } = scene;
    const findLive = () => [this.find(scene)].find((one) => one?.read.isLive);
    const version = findLive() ?? { id, text, pins, ...(await this.readAnew(scene, signal)) };
    // Another call may have read it meanwhile, and they should share one World.
    const kept = this.put(findLive() ?? { ...version, isIndexed: this.find(scene)?.isIndexed });
    this.live.delete(kept);
    this.live.add(kept);
    // The writer waits for an edit, and edits alone add at most one live version to a scene.
    if (!kept.isEdit) this.packAway();
    return kept;
  }

  /** Whether an edit to a scene would have a live reading to start from. */
  isLive({ id }: SceneText): boolean {
    return this.scenes.get(id)?.some(({ read }) => read.isLive) ?? false;
  }

  async store(version: Version): Promise<void> {
    if (version.isIndexed || version.isUnreadable) return;
    this.noteIndexed(version);
    await this.makings.index.add(version.text, version.read);
  }

  /** Stores a version once its scene has been left alone for a while, if it is still in memory then. */
  storeLater(version: Version): void {
    clearTimeout(this.waiting.get(version.id));
    const store = () => {
      this.waiting.delete(version.id);
      if (this.find(version) === version) void this.store(version);
    };
    this.waiting.set(version.id, setTimeout(store, LEFT_ALONE_MS).unref());
  }

  /** Takes from the index the versions that a book's scenes had before these. */
  async tidy(book: SceneText[]): Promise<void> {
    const current = new Set(book.map((scene) => this.find(scene)?.read.hash));
    const outdated: string[] = [];
    for (const { id } of book) {
      for (const hash of this.indexed.get(id) ?? []) {
        if (current.has(hash)) continue;
        outdated.push(hash);
        this.indexed.get(id)!.delete(hash);
        for (const version of this.scenes.get(id) ?? []) if (version.read.hash === hash) version.isIndexed = false;
      }
    }
    if (outdated.length > 0) await this.makings.index.remove(outdated);
  }

  /** Lets go of other books' scenes, the stalest first. */
  keep(book: SceneText[]): void {
    const wanted = new Set(book.map(({ id }) => id));
    let spare = 0;
    for (const [id, versions] of [...this.scenes].reverse()) {
      if (wanted.has(id) || (spare += sum(versions.map(({ text }) => text.length + 1))) <= KEPT.spare) continue;
      for (const version of versions) this.live.delete(version);
      this.scenes.delete(id);
      this.indexed.delete(id);
    }
  }

  private packAway(): void {
    let length = 0;
    for (const old of [...this.live].reverse().slice(VERSIONS)) {
      if ((length += old.text.length + 1) <= KEPT.live) continue;
      old.read = old.read.stored();
      this.live.delete(old);
    }
  }

  private async readAnew(scene: SceneText, signal: AbortSignal) {
    const { id, text, pins } = scene;
    const hash = this.hashOf(scene);
    const { lexicon, onFailure } = this.makings;
    const reader = await this.makings.reader();
    const live = (this.scenes.get(id) ?? []).filter(({ read }) => read.isLive);
    const earlier = best(live, (one) => one.text.length)?.read.world;
    try {
      return {
        read: ReadText.of(await reader.read(text, signal, { pins, earlier }), lexicon, hash),
        isEdit: earlier !== undefined,
      };
    } catch (error) {
      signal.throwIfAborted();
      onFailure(error);
      return { read: ReadText.of(World.empty, lexicon, `${hash} unread`), isUnreadable: true };
    }
  }

  private hashOf({ text, pins = [] }: SceneText): string {
    return createHash("sha1")
      .update(this.makings.edition)
      .update(JSON.stringify([pins, text]))
      .digest("base64");
  }

  private put(version: Version): Version {
    const others = (this.scenes.get(version.id) ?? []).filter(({ read }) => read.hash !== version.read.hash);
    for (const dropped of others.splice(VERSIONS - 1)) this.live.delete(dropped);
    this.scenes.delete(version.id);
    this.scenes.set(version.id, [version, ...others]);
    return version;
  }

  private noteIndexed(version: Version): void {
    version.isIndexed = true;
    this.indexed.set(version.id, (this.indexed.get(version.id) ?? new Set<string>()).add(version.read.hash));
  }
}
