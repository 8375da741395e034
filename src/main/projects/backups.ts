import path from "node:path";
import { newId } from "../../shared/project";
import { failWith, type FileSet, freeFolder, jsonOf, writeFolder } from "./disk";
import { MANIFEST, readOutline, timeOf } from "./format";
import { ArchiveFolder, sourceOf } from "./history";
import type { Surroundings } from "./store";

const BACKUPS_KEPT = 10;

/** Zip copies of each project, in a folder of the app's own, so that they outlive the project's. */
export class Backups {
  constructor(
    private readonly folder: string,
    private readonly world: Surroundings,
  ) {}

  of(projectId: string): ArchiveFolder {
    return new ArchiveFolder(this.world.files, path.join(this.folder, projectId), BACKUPS_KEPT, this.world.now);
  }

  async add(projectId: string, contents: FileSet, { title, words }: { title: string; words: number }): Promise<void> {
    await this.world.files.makePath(this.folder);
    await this.of(projectId).add(contents, { kind: "automatic", name: title, words });
  }

  /** Unpacks a backup as a new project in `parent`, and returns its folder. */
  async restore(projectId: string, backup: string, parent: string): Promise<string> {
    const unpack = async () => {
      const contents = await this.of(projectId).read(backup);
      const { manifest } = await readOutline(sourceOf(contents), backup);
      const title = `${manifest.title} (backup of ${timeOf(backup).toLocaleDateString("en-GB", { dateStyle: "medium" })})`;
      const folder = await freeFolder(this.world.files, parent, title);
      await writeFolder(this.world.files, folder, contents.set(MANIFEST, jsonOf({ ...manifest, id: newId(), title })));
      return folder;
    };
    return unpack().catch(failWith("Couldn’t restore the backup"));
  }
}
