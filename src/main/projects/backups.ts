import path from "node:path";
import { z } from "zod";
import type { SecondPlace, Snapshot } from "../../shared/history";
import { distinct } from "../../shared/lists";
import { Problem } from "../../shared/problem";
import { newId, type Project } from "../../shared/project";
import { failWith, type FileSet, freeFolder, jsonOf, parseJson, writeFolder } from "./disk";
import { FORMAT, MANIFEST, readOutline, SPARE, timeOf } from "./format";
import { ArchiveFolder, sourceOf } from "./history";
import type { Surroundings } from "./store";

const BACKUPS_KEPT = 10;

const StoredPlace = z.object({ second: z.string().nullable() });

/** Zip copies of each project, in a folder of the app's own and any second that the writer has chosen. */
export class Backups {
  private readonly own: string;
  /** The second place belongs to this computer: a project, which may be anyone's, cannot say where to write. */
  private readonly choice: string;

  constructor(
    home: string,
    private readonly world: Surroundings,
  ) {
    this.own = path.join(home, "backups");
    this.choice = path.join(home, "backups.json");
  }

  async secondPlace(): Promise<SecondPlace> {
    const choice = parseJson(StoredPlace, await this.world.files.read(this.choice).catch(() => null));
    return { second: choice?.second ?? null, isDecided: choice !== null };
  }

  /** @param parent The folder in which the second place is made, or null for none. */
  async chooseSecond(parent: string | null): Promise<SecondPlace> {
    const { files } = this.world;
    const second = parent && path.join(parent, "Throughline backups");
    if (parent && !(await files.stat(parent))?.isDirectory()) {
      throw new Problem(`There is no folder “${parent}”: choose one that exists.`);
    }
    if (second) await files.makeFolder(second);
    await files.makePath(path.dirname(this.choice));
    await files.replace(this.choice, jsonOf({ second }));
    return { second, isDecided: true };
  }

  private archives(place: string, projectId: string): ArchiveFolder {
    return new ArchiveFolder(this.world.files, path.join(place, projectId), BACKUPS_KEPT, this.world.now);
  }

  private async secondOf(projectId: string): Promise<ArchiveFolder | undefined> {
    const { second } = await this.secondPlace();
    return second ? this.archives(second, projectId) : undefined;
  }

  /** A copied folder has the same id. Its backups are left out, for as long as it is there to list them itself. */
  async list(projectId: string, folder: string): Promise<{ backups: Snapshot[]; location: string }> {
    const own = this.archives(this.own, projectId);
    const elsewhere = await (await this.secondOf(projectId))?.list().catch(() => []);
    const all = distinct([...(await own.list()), ...(elsewhere ?? [])], ({ id }) => id);
    const others = new Set<string | undefined>();
    for (const source of new Set(all.map((backup) => backup.folder))) {
      if (source && source !== folder && (await this.world.files.stat(source).catch(() => null))) others.add(source);
    }
    return { backups: own.newestFirst(all.filter((backup) => !others.has(backup.folder))), location: own.folder };
  }

  /** A failure in one place does not keep the backup from the other. */
  async add(contents: FileSet, { id, folder, title, words }: Project): Promise<void> {
    const label = { kind: "automatic", name: title, words, folder } as const;
    const time = this.world.now();
    const second = await this.secondOf(id);
    const results = await Promise.allSettled([
      this.world.files.makePath(this.own).then(() => this.archives(this.own, id).add(contents, label, time)),
      second?.add(contents, label, time).catch(failWith(`Couldn’t back up to ${path.dirname(second.folder)}`)),
    ]);
    for (const result of results) if (result.status === "rejected") throw result.reason;
  }

  /** Unpacks a backup as a new project in `parent`, and returns its folder. */
  async restore(projectId: string, backup: string, parent: string): Promise<string> {
    const unpack = async () => {
      const second = await this.secondOf(projectId);
      const reading = this.archives(this.own, projectId).read(backup);
      const contents = await (second ? reading.catch(() => second.read(backup)) : reading);
      const { manifest } = await readOutline(sourceOf(contents), backup);
      const title = `${manifest.title} (backup of ${timeOf(backup).toLocaleDateString("en-GB", { dateStyle: "medium" })})`;
      const folder = await freeFolder(this.world.files, parent, title);
      const json = jsonOf({ ...manifest, format: FORMAT, id: newId(), title });
      await writeFolder(this.world.files, folder, contents.set(MANIFEST, json).set(SPARE, json));
      return folder;
    };
    return unpack().catch(failWith("Couldn’t restore the backup"));
  }
}
