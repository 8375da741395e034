import { EventEmitter } from "node:events";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { ProjectEvent } from "../../shared/calls/projects";
import { messageOf, Problem } from "../../shared/problem";
import { type Project, ProjectSettings, type SceneContent } from "../../shared/project";
import { change, changesOf, type Edit } from "./changes";
import { queue } from "../../shared/queue";
import { commit, explain, failWith, type Files, jsonOf, Lock } from "./disk";
import {
  conflictsIn,
  type Entry,
  FORMAT,
  listsOf,
  type Manifest,
  MANIFEST,
  readScene,
  stampOf,
  type StoredScene,
} from "./format";
import { ArchiveFolder } from "./history";
import { type Loaded, load, noticesOf } from "./load";
import { Undos } from "./undos";
import { binderView, countsOf, dayAfter } from "./view";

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
  /** A commit failed, and may have got as far as its plan. */
  private unsure = false;

  private constructor(
    readonly folder: string,
    readonly world: Surroundings,
    readonly history: ArchiveFolder,
    public state: Loaded,
  ) {
    this.lock = new Lock(world.files, folder);
    for (const notice of noticesOf(state)) this.notices.set(notice, notice);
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
      const { source, bytes, manifest } = this.state;
      if (this.unsure || !isDeepStrictEqual(await source.read(MANIFEST), bytes)) {
        this.state = await load(this.world.files, this.folder, this.history, manifest);
        this.unsure = this.state.source.unfinished;
        this.announce();
      }
      const damaged = this.damage.size;
      try {
        return await work();
      } finally {
        if (this.damage.size !== damaged) this.announce();
      }
    }).catch(failWith(what));
  }

  /** Reads a scene from disk. */
  async read(id: string): Promise<StoredScene> {
    const known = this.scenes.get(id);
    try {
      const scene = await readScene(this.state.source, id, known);
      if (scene.json && !scene.sidecar) {
        this.notices.set(
          `${id}.json`,
          `The comments and alternatives in scenes/${id}.json are damaged: History may have an earlier copy.`,
        );
      }
      this.remember(id, scene);
      return scene;
    } catch (error) {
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
    const stamp = stampOf(now());
    const edited = { ...old, ...edit.manifest };
    const before = { source, binder: old.binder, scenes: this.scenes, damage: this.damage, stamp };
    const { changes, written } = await changesOf(before, edited.binder, edit);
    const words = { before: this.items(old.binder).words, after: this.items(edited.binder, written).words };
    const day = dayAfter(old.day, { ...words, typed: edit.typed }, now());
    const manifest: Manifest = { ...edited, format: FORMAT, day, binder: Object.values(listsOf(edited.binder)).flat() };
    const json = repair || edit.manifest || day !== old.day ? jsonOf(manifest) : null;
    if (json) changes.push(change(MANIFEST, json, bytes, stamp, repair === "rebuilt"));

    this.unsure = true;
    await commit(files, this.folder, changes);
    this.unsure = source.unfinished;
    this.notices.delete("saving");
    this.state = { ...this.state, manifest, bytes: json ?? bytes, repair: null };
    for (const [id, scene] of written) this.remember(id, scene);
    await this.relist();
    this.announce();
  }

  /** Takes the lock and writes down any repair. A project on a full or read-only disk still opens, to be read. */
  claim(takeOver = false): Promise<void> {
    return this.run(async () => {
      try {
        await this.lock.hold(takeOver);
        await this.apply({});
      } catch (error) {
        if (error instanceof Problem) throw error;
        this.notices.set("saving", explain(error, "Changes cannot be saved for now", "not-saved").message);
      }
    }, "Couldn’t open the project");
  }

  /** Looks for new copies of scenes. If the folder cannot be listed, those already known stand. */
  async relist(): Promise<void> {
    this.state.names = await this.state.source.list("scenes").catch(() => this.state.names);
  }

  view(): Project {
    const { id, title, settings, goals, bibleEntries, setAside, day, binder } = this.state.manifest;
    const items = this.items(binder);
    return {
      ...{ folder: this.folder, id, title, settings: ProjectSettings.parse(settings), goals, bibleEntries, setAside },
      ...items,
      ...countsOf(items, day, this.world.now()),
      conflicts: conflictsIn(this.state.names, binder),
      notices: [...this.notices.values()],
    };
  }

  announce(): void {
    if (this.events.listenerCount("event") > 0) this.events.emit("event", { kind: "project", project: this.view() });
  }

  private items(binder: Entry[], written?: Map<string, StoredScene>) {
    const tallyOf = (id: string) => written?.get(id) ?? this.scenes.get(id) ?? this.state.tallies.get(id);
    return binderView(binder, tallyOf, this.damage);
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
