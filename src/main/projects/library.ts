import path from "node:path";
import { z } from "zod";
import { Id, type Project, type RecentProject } from "../../shared/project";
import { queue } from "../../shared/queue";
import { failWith, jsonOf, parseJson } from "./disk";
import { stampOf } from "./format";
import type { Surroundings } from "./store";

const Listed = z.looseObject({ folder: z.string(), id: Id, title: z.string(), words: z.number(), opened: z.string() });
type Listed = z.output<typeof Listed>;
const List = z.looseObject({ projects: z.array(Listed) });

/** The projects that the writer has opened, newest first. It is read afresh each time, since processes share it. */
export class Library {
  private readonly inTurn = queue();

  constructor(
    private readonly file: string,
    private readonly world: Surroundings,
  ) {}

  private async read(): Promise<z.output<typeof List>> {
    const { files, now } = this.world;
    const bytes = await files.read(this.file);
    const list = parseJson(List, bytes);
    if (bytes && !list) await files.rename(this.file, `${this.file}.damaged-${stampOf(now())}`);
    return list ?? { projects: [] };
  }

  private edit(change: (projects: Listed[]) => Listed[]): Promise<void> {
    return this.inTurn(async () => {
      const list = await this.read();
      await this.world.files.makePath(path.dirname(this.file));
      await this.world.files.replace(this.file, jsonOf({ ...list, projects: change(list.projects) }));
    }).catch(failWith("Couldn’t update the library"));
  }

  private async listed(): Promise<Listed[]> {
    return (await this.inTurn(() => this.read()).catch(failWith("Couldn’t read the library", "unreadable"))).projects;
  }

  async recent(): Promise<RecentProject[]> {
    const isThere = async (folder: string) => (await this.world.files.stat(folder).catch(() => null))?.isDirectory();
    const described = (await this.listed()).map(async ({ folder, title, words, opened }) => {
      return { folder, title, words, opened, missing: !(await isThere(folder)) };
    });
    return Promise.all(described);
  }

  async idOf(folder: string): Promise<string | undefined> {
    return (await this.listed()).find((project) => project.folder === folder)?.id;
  }

  /** Puts a project at the head of the list. A list that cannot be written does not keep anyone from their book. */
  async note({ folder, id, title, words }: Project): Promise<RecentProject> {
    const opened = this.world.now().toISOString();
    const others = (projects: Listed[]) => projects.filter((project) => project.folder !== folder);
    await this.edit((projects) => [{ folder, id, title, words, opened }, ...others(projects)]).catch(() => {});
    return { folder, title, words, opened, missing: false };
  }

  /** Brings a listed project's title and count up to date, and leaves it in its place. */
  async refresh({ folder, title, words }: Project): Promise<void> {
    const refreshed = (project: Listed) => (project.folder === folder ? { ...project, title, words } : project);
    await this.edit((projects) => projects.map(refreshed)).catch(() => {});
  }

  forget(folder: string): Promise<void> {
    return this.edit((projects) => projects.filter((project) => project.folder !== folder));
  }
}
