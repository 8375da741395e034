/** A project's files as one set, for a snapshot or a backup. */
import path from "node:path";
import { codeOf, type FileSet, jsonOf, mapFiles, ProjectPath } from "./disk";
import { MANIFEST, markdownFile, sidecarFile, type StoredScene } from "./format";
import type { Store } from "./store";

/** The files as they are now. It leaves out only those that are known to be beyond reading. */
export async function gather(store: Store): Promise<FileSet> {
  const { source, manifest } = store.state;
  const files = (await source.list("scenes")).map((name) => `scenes/${name}`);
  const own = files.filter((file) => /\.(md|json)$/.test(file) && ProjectPath.safeParse(file).success);
  const found = await mapFiles(own, async (file) => {
    const bytes = await source.read(file).catch((error: unknown) => {
      if (store.damage.has(path.parse(file).name) || codeOf(error) === "ELOOP") return null;
      throw error;
    });
    return bytes ? [[file, bytes] as const] : [];
  });
  return new Map([[MANIFEST, jsonOf(manifest)], ...found.flat()]);
}

/** The files of another version of a scene, under the scene's own names. */
export const filesAs = (id: string, { markdown, json }: StoredScene): [string, Buffer][] => [
  [markdownFile(id), markdown],
  ...(json ? [[sidecarFile(id), json] satisfies [string, Buffer]] : []),
];
