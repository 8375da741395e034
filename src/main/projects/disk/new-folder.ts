import { randomUUID } from "node:crypto";
import path from "node:path";
import { safeName } from "../../../shared/file-name";
import { Problem } from "../../../shared/problem";
import type { Files } from "./files";
import { mapFiles } from "./pace";

/** A project's files, by their paths within it. */
export type FileSet = Map<string, Buffer>;

/** Writes a folder beside its place and then renames it, so that it appears whole or not at all. */
export async function writeFolder(files: Files, folder: string, contents: FileSet): Promise<void> {
  const there = await files.stat(folder);
  if (there && (!there.isDirectory() || (await files.list(folder)).length > 0)) {
    throw new Problem(`“${folder}” already exists: choose another name.`, "exists");
  }
  const parent = path.dirname(folder);
  const draft = path.join(parent, `.throughline-${randomUUID()}`);
  try {
    await files.makePath(path.join(draft, "scenes"));
    await mapFiles([...contents], ([file, bytes]) => files.create(path.join(draft, file), bytes));
    await files.flushFolder(path.join(draft, "scenes"));
    await files.flushFolder(draft);
    await files.removeEmptyFolder(folder);
    await files.rename(draft, folder);
  } catch (error) {
    await files.discard(draft);
    throw error;
  }
  await files.flushFolder(parent);
}

/** A path in `parent` that is not taken, named after a title. */
export async function freeFolder(files: Files, parent: string, title: string): Promise<string> {
  for (let count = 1; ; count++) {
    const folder = path.resolve(parent, safeName(title) + (count > 1 ? ` ${count}` : ""));
    if (!(await files.stat(folder))) return folder;
  }
}
