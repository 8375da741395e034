import path from "node:path";
import { Problem } from "../../shared/problem";
import { ItemContent, type Project, type ProjectContent, type RecentProject } from "../../shared/project";
import { Backups } from "./backups";
import { claim } from "./claim";
import { queue } from "../../shared/queue";
import { failWith, freeFolder } from "./disk";
import { Library } from "./library";
import { Store, type Surroundings } from "./store";
import { type RHYTHM, startUpkeep } from "./upkeep";
import { copyProject, createProject, REAL_WORLD, trueFolder, type Unsaved } from "./whole";

export interface OpenProjectsOptions {
  /** The app's own folder, for the library and the backups. */
  home: string;
  /** Where new projects go. */
  documents: string;
  world?: Surroundings;
  rhythm?: typeof RHYTHM;
}

interface Opened {
  store: Store;
  stop: () => Promise<void>;
}

/** The projects that this process has open, and the library from which they come. */
export class OpenProjects {
  readonly library: Library;
  readonly backups: Backups;
  private readonly world: Surroundings;
  private readonly opened = new Map<string, Opened>();
  private readonly closing = new Map<string, Promise<void>>();
  /** Resolves once the library has the count of the project that closed last. */
  private relisted: Promise<void> = Promise.resolve();
  /** Calls pass through here to reach their project, which keeps them in order while it opens or closes. */
  private readonly inTurn = queue();

  constructor(private readonly options: OpenProjectsOptions) {
    this.world = options.world ?? REAL_WORLD;
    this.library = new Library(path.join(options.home, "library.json"), this.world);
    this.backups = new Backups(options.home, this.world);
  }

  /** The name under which a project is held, once it has finished closing. */
  private async key(given: string): Promise<string> {
    const folder = this.opened.has(given) ? given : await trueFolder(given);
    await this.closing.get(folder);
    return folder;
  }

  /** The project, opened and locked if it was not. */
  store(given: string, takeOver = false): Promise<Store> {
    return this.inTurn(async () => {
      const folder = await this.key(given);
      const open = this.opened.get(folder)?.store;
      const store = open ?? (await Store.open(folder, this.world));
      if (!open || takeOver) await claim(store, takeOver);
      if (!open) this.opened.set(folder, { store, stop: startUpkeep(store, this.backups, this.options.rhythm) });
      return store;
    });
  }

  /** The project, without opening it if it is closed. */
  private peek(given: string): Promise<Store> {
    return this.inTurn(async () => {
      const folder = await this.key(given);
      return this.opened.get(folder)?.store ?? Store.open(folder, this.world);
    });
  }

  /** Does one thing to a project, and leaves it open or closed as it was. */
  async visit(folder: string, work: (store: Store) => Promise<Project>): Promise<RecentProject> {
    const store = await this.peek(folder);
    try {
      return await this.library.note(await store.run(() => work(store)));
    } finally {
      if (this.opened.get(store.folder)?.store !== store) await store.lock.release();
    }
  }

  async open(folder: string, takeOver = false): Promise<Project> {
    const store = await this.store(folder, takeOver);
    const project = await store.run(() => store.view(), "Couldn’t open the project");
    await this.library.note(project);
    return project;
  }

  /** The library's list. A project that has just been left is there with its last words counted. */
  async recent(): Promise<RecentProject[]> {
    await this.inTurn(() => this.relisted.catch(() => {}));
    return this.library.recent();
  }

  private place(parent: string | undefined, title: string): Promise<string> {
    return freeFolder(this.world.files, parent ?? this.options.documents, title).catch(
      failWith("Couldn’t use that folder"),
    );
  }

  private async list(folder: string): Promise<RecentProject> {
    return this.library.note((await this.peek(folder)).view());
  }

  async create(content: ProjectContent, parent?: string): Promise<Project> {
    const title = content.title.trim() || "Untitled";
    const first = ItemContent.parse({ kind: "chapter", children: [{ kind: "scene" }] });
    const manuscript = content.manuscript.length > 0 ? content.manuscript : [first];
    const folder = await this.place(parent, title);
    await createProject(folder, { ...content, title, manuscript }, { world: this.world });
    return this.open(folder);
  }

  async copy(from: string, parent?: string, unsaved?: Unsaved): Promise<RecentProject> {
    const store = await this.peek(from);
    const title = `${store.state.manifest.title} (copy)`;
    const folder = await this.place(parent, title);
    await store.inTurn(() => copyProject(store, folder, title, unsaved));
    return this.list(folder);
  }

  async relocate(from: string, to: string): Promise<RecentProject> {
    const project = (await this.peek(to)).view();
    if (((await this.library.idOf(from)) ?? project.id) !== project.id) {
      throw new Problem(`That folder holds a different project, “${project.title}”: choose another.`, "other-project");
    }
    await this.close(from);
    await this.library.forget(from);
    return this.library.note(project);
  }

  /** The library remembers the id of a project that has gone or cannot be read. */
  private async idOf(folder: string): Promise<string> {
    return (await this.library.idOf(folder)) ?? (await this.peek(folder)).state.manifest.id;
  }

  async listBackups(folder: string) {
    return this.backups.list(await this.idOf(folder), await trueFolder(folder));
  }

  async chooseSecondPlace(folder: string, given: string | null) {
    const parent = given && (await trueFolder(given));
    if (parent && (parent + path.sep).startsWith((await trueFolder(folder)) + path.sep)) {
      throw new Problem("A backup inside the project would be lost with it: choose a folder outside it.");
    }
    return this.backups.chooseSecond(parent).catch(failWith("Couldn’t use that folder"));
  }

  async restoreBackup(folder: string, backup: string): Promise<RecentProject> {
    return this.list(await this.backups.restore(await this.idOf(folder), backup, this.options.documents));
  }

  /** Its last snapshot and backup hold up no other project. */
  async close(given: string): Promise<void> {
    const folder = await this.inTurn(async () => {
      const folder = await this.key(given);
      const open = this.opened.get(folder);
      if (open) this.closing.set(folder, this.putAway(open));
      this.opened.delete(folder);
      return folder;
    });
    await this.closing.get(folder);
  }

  private async putAway({ store, stop }: Opened): Promise<void> {
    const project = store.inTurn(() => Promise.resolve(store.view()));
    this.relisted = project.then((last) => this.library.refresh(last));
    await this.relisted;
    await stop();
    await store.inTurn(() => store.lock.release());
    store.events.emit("closed");
  }

  async closeAll(): Promise<void> {
    const folders = await this.inTurn(() => Promise.resolve([...this.opened.keys(), ...this.closing.keys()]));
    await Promise.all(folders.map((folder) => this.close(folder)));
  }
}
