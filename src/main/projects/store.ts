import { EventEmitter } from "node:events";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { ProjectEvent } from "../../shared/calls/projects";
import { messageOf, Problem } from "../../shared/problem";
import { type Project, type SceneContent } from "../../shared/project";
import { changesOf, type Edit, manifestChanges } from "./changes";
import { queue } from "../../shared/queue";
import { commit, failWith, type Files, hashOf, jsonOf, Lock } from "./disk";
import { Announcer } from "./announcer";
import { Displaced } from "./displaced";
import { type Entry, FORMAT, hasNewcomers, isSpoilt, listsOf, type Manifest, MANIFEST } from "./format";
import { readScene, stampOf, type StoredScene } from "./format";
import { ArchiveFolder } from "./history";
import { type Loaded, damagedSidecar, load, REPAIRS } from "./load";
import { Undos } from "./undos";
import { binderView, dayAfter, projectView } from "./view";

/** What a project needs from the world. */
export interface Surroundings {
  files: Files;
  now: () => Date;
}

const SNAPSHOTS_KEPT = 30;

/**
 * One project's folder, and what was last read from it. It trusts that memory for nothing that it writes:
 * work goes through `run`, one piece at a time, and every write goes through `apply`.
 */
export class Store {
  readonly events = new EventEmitter<{ event: [ProjectEvent]; closed: [] }>().setMaxListeners(0);
  /** Each scene as it last read well. */
  readonly scenes = new Map<string, StoredScene>();
  /** Why a scene did not read well, the last time. */
  readonly damage = new Map<string, string>();
  /** By what they are about, so that one can be withdrawn when it is no longer true. */
  readonly notices = new Map<string, string>();
  readonly undos = new Undos(() => this.contents);
  readonly lock: Lock;
  /** Runs work after all that came before, without first looking at the folder. */
  readonly inTurn = queue();
  private readonly announcer = new Announcer(() => this.announce());
  readonly displaced: Displaced = new Displaced(this);
  /** The outline has to be read again: a commit failed and may have got as far as its plan, or files have appeared. */
  private unsure = false;
  /** What the last commits were to write. If one failed and yet reached the disk, it is not another program's. */
  private readonly attempted = new Set<string>();

  private constructor(
    readonly folder: string,
    readonly world: Surroundings,
    readonly history: ArchiveFolder,
    public state: Loaded,
  ) {
    this.lock = new Lock(world.files, folder);
    if (state.repair) this.notices.set(state.repair, REPAIRS[state.repair]);
  }

  /** Reads a project's outline. Nothing is written, and no lock taken, until `apply`. */
  static async open(folder: string, world: Surroundings): Promise<Store> {
    const history = new ArchiveFolder(world.files, path.join(folder, "history"), SNAPSHOTS_KEPT, world.now);
    const state = await load(world.files, folder, history).catch(failWith("Couldn’t open the project", "unreadable"));
    return new Store(folder, world, history, state);
  }

  get binder(): Entry[] {
    return this.state.manifest.binder;
  }

  /** Each scene of the binder as it last read well. */
  get contents(): Map<string, SceneContent> {
    const listed = new Set(this.binder.map(({ id }) => id));
    return new Map([...this.scenes].flatMap(([id, { content }]) => (listed.has(id) ? [[id, content]] : [])));
  }

  /** Runs work in its turn, on the binder as it now is on disk. `what` begins the message if the disk refuses. */
  run<T>(work: () => T | Promise<T>, what = "Couldn’t save"): Promise<T> {
    return this.inTurn(async () => {
      if (this.unsure || !isDeepStrictEqual(await this.state.source.read(MANIFEST), this.state.bytes))
        await this.reload();
      const damaged = this.damage.size;
      try {
        return await work();
      } finally {
        await this.displaced.keepAll();
        if (this.damage.size !== damaged) this.announce();
      }
    }).catch(failWith(what));
  }

  private async reload(): Promise<void> {
    const old = this.state;
    this.state = await load(this.world.files, this.folder, this.history, old.manifest);
    const { source, bytes, manifest, repair } = this.state;
    this.unsure = source.unfinished;
    if (repair) this.notices.set(repair, REPAIRS[repair]);
    if (bytes && !old.bytes?.equals(bytes) && !this.attempted.has(hashOf(bytes))) {
      this.displaced.noteManifest(old.manifest, manifest);
      await this.displaced.keepAll();
    }
    this.announce();
  }

  /** Reads a scene from disk. */
  async read(id: string): Promise<StoredScene> {
    const known = this.scenes.get(id);
    try {
      const scene = await readScene(this.state.source, id, known);
      if (scene.json && !scene.sidecar) {
        this.notices.set(`${id}.json`, damagedSidecar(id));
      }
      if (known && known.version !== scene.version && !this.attempted.has(id + scene.version)) {
        this.displaced.noteScene(id, known, scene);
      }
      this.remember(id, scene);
      return scene;
    } catch (error) {
      if (known && isSpoilt(error)) this.displaced.noteScene(id, known);
      this.damage.set(id, messageOf(error));
      throw error;
    }
  }

  /** Null for a scene that is damaged. */
  tryRead(id: string): Promise<StoredScene | null> {
    return this.read(id).catch(() => null);
  }

  /** Refuses a scene that is no longer the version on which the caller has worked. */
  async readVersion(id: string, version: string): Promise<StoredScene> {
    const scene = await this.read(id);
    if (scene.version === version) return scene;
    throw new Problem("A scene has changed in the meantime, so nothing was done: try again.", "stale");
  }

  /** Makes an edit on disk, all of it or none. */
  async apply(edit: Edit): Promise<void> {
    const { files, now } = this.world;
    const { source, manifest: old, bytes, repair } = this.state;
    await this.lock.hold();
    await this.displaced.keep();
    const stamp = stampOf(now());
    const edited = { ...old, ...edit.manifest };
    const before = { source, binder: old.binder, scenes: this.scenes, damage: this.damage, stamp };
    const { changes, written } = await changesOf(before, edited.binder, edit);
    const words = { before: this.items(old.binder).words, after: this.items(edited.binder, written).words };
    const day = dayAfter(old.day, { ...words, typed: edit.typed }, now());
    const manifest: Manifest = { ...edited, format: FORMAT, day, binder: Object.values(listsOf(edited.binder)).flat() };
    const json = repair || edit.manifest || day !== old.day ? jsonOf(manifest) : null;
    changes.push(...(await manifestChanges(this.state, json, stamp)));

    this.unsure = true;
    for (const [id, { version }] of written) this.attempted.add(id + version);
    if (json) this.attempted.add(hashOf(json));
    await commit(files, this.folder, changes);
    this.attempted.clear();
    this.unsure = source.unfinished;
    this.notices.delete("saving");
    this.state = { ...this.state, manifest, bytes: json ?? bytes, repair: null };
    for (const [id, scene] of written) this.remember(id, scene);
    await this.relist();
    if (edit.typed && !edit.keepBoth) this.announcer.afterTyping();
    else this.announce();
  }

  /** Looks for new scenes, and new copies of scenes. If the folder cannot be listed, those already known stand. */
  async relist(): Promise<void> {
    const known = new Set(this.state.names);
    this.state.names = await this.state.source.list("scenes").catch(() => this.state.names);
    const added = this.state.names.filter((name) => !known.has(name));
    this.unsure ||= added.length > 0 && hasNewcomers(added, this.binder);
  }

  view(): Project {
    const story = projectView(this.state, this.items(this.binder), this.world.now());
    return { folder: this.folder, ...story, notices: [...this.notices.values()] };
  }

  announce(): void {
    if (this.events.listenerCount("event") > 0) this.events.emit("event", { kind: "project", project: this.view() });
  }

  tallyOf(id: string) {
    return this.scenes.get(id) ?? this.state.tallies.get(id);
  }

  private items(binder: Entry[], written?: Map<string, StoredScene>) {
    return binderView(binder, (id) => written?.get(id) ?? this.tallyOf(id), this.damage);
  }

  private remember(id: string, scene: StoredScene): void {
    const known = this.scenes.get(id);
    const mended = this.damage.delete(id);
    this.scenes.set(id, scene);
    if (mended || (known && known.version !== scene.version)) {
      this.events.emit("event", { kind: "scene", id, version: scene.version });
    }
  }
}
