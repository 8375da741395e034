import { Problem } from "../../shared/problem";
import { type Files, folderSource, type FolderSource, parseJson } from "./disk";
import { Manifest, MANIFEST, type Outline, readOutline } from "./format";
import type { ArchiveFolder } from "./history";

export interface Loaded extends Outline {
  source: FolderSource;
}

const missing = (folder: string) =>
  new Problem(`The folder “${folder}” has moved or gone: locate it, or reconnect its drive.`, "missing");

async function lastSnapshotted(history: ArchiveFolder): Promise<Manifest | null> {
  for (const id of await history.ids()) {
    const contents = await history.read(id).catch(() => null);
    const manifest = parseJson(Manifest, contents?.get(MANIFEST) ?? null);
    if (manifest) return manifest;
  }
  return null;
}

/** @param held The manifest in memory, if the project is already open. It stands in for one that has been lost. */
export async function load(files: Files, folder: string, history: ArchiveFolder, held?: Manifest): Promise<Loaded> {
  if (!(await files.stat(folder))?.isDirectory()) throw missing(folder);
  const source = await folderSource(files, folder);
  const outline = await readOutline(source, folder, { held, earlier: () => lastSnapshotted(history) });
  // A drive that has been unplugged can leave an empty folder behind.
  if (!outline.bytes && outline.names.length === 0) throw missing(folder);
  return { ...outline, source };
}

export const REPAIRS = {
  rebuilt: "The binder’s file was lost or damaged, and has been rebuilt: check the project’s settings.",
  extended: "Scenes that the binder did not list were found in the folder, and have been added to it.",
};

export const damagedSidecar = (id: string) =>
  `The comments and alternatives in scenes/${id}.json are damaged: History may have an earlier copy.`;
