import { randomUUID } from "node:crypto";
import path from "node:path";
import { safeName } from "../../../shared/file-name";
import { Problem } from "../../../shared/problem";
import type { Files } from "./files";
import { expandHome } from "./home";
import { mapFiles } from "./pace";

/** A project's files, by their paths within it. */
export type FileSet = Map<string, Buffer>;

const DRAFT = /^\.throughline-[0-9a-f-]{36}$/;
const ABANDONED_MS = 60 * 60_000;

/** Clears away the drafts of processes that were killed outright. */
async function sweep(files: Files, parent: string): Promise<void> {
  for (const name of (await files.list(parent)).filter((name) => DRAFT.test(name))) {
    const draft = await files.stat(path.join(parent, name));
    if (draft && Date.now() - draft.mtimeMs > ABANDONED_MS) await files.discard(path.join(parent, name));
  }
}

/** Writes a folder beside its place and then renames it, so that it appears whole or not at all. */
export async function writeFolder(
  files: Files,
  folder: string,
  contents: FileSet,
  signal?: AbortSignal,
): Promise<void> {
  const there = await files.stat(folder);
  if (there && (!there.isDirectory() || (await files.list(folder)).length > 0)) {
    throw new Problem(`“${folder}” already exists: choose another name.`, "exists");
  }
  const parent = path.dirname(folder);
  const draft = path.join(parent, `.throughline-${randomUUID()}`);
  await sweep(files, parent).catch(() => {});
  try {
    await files.makePath(path.join(draft, "scenes"));
    await mapFiles([...contents], async ([file, bytes]) => {
      signal?.throwIfAborted();
      await files.create(path.join(draft, file), bytes);
    });
    await files.flushFolder(path.join(draft, "scenes"));
    await files.flushFolder(draft);
    signal?.throwIfAborted();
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
    const folder = path.resolve(expandHome(parent), safeName(title) + (count > 1 ? ` ${count}` : ""));
    if (!(await files.stat(folder))) return folder;
  }
}
