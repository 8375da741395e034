/** Whole projects, made and read at one go. */
import { realpath } from "node:fs/promises";
import path from "node:path";
import type { Details } from "../../shared/calls/projects";
import { Problem } from "../../shared/problem";
import {
  bookScenes,
  hasText,
  type ItemContent,
  ItemDetails,
  newId,
  type NewProject,
  ProjectContent,
  ProjectSettings,
  SceneContent,
} from "../../shared/project";
import { withDetails } from "./details";
import { failWith, Files, type FileSet, jsonOf, mapFiles, writeFolder } from "./disk";
import { encodeScene, FORMAT, type Manifest, MANIFEST, markdownFile, sidecarFile, treesOf, unpack } from "./format";
import { bulkChange } from "./snapshots";
import { Store, type Surroundings } from "./store";

export const REAL_WORLD: Surroundings = { files: new Files(), now: () => new Date() };

/** One name for a folder, however it was reached. The path of its `project.json` names it too. */
export function trueFolder(given: string): Promise<string> {
  const folder = path.resolve(path.basename(given) === MANIFEST ? path.dirname(given) : given);
  return realpath(folder).catch(() => folder);
}

/** An entry whose text is not in `textOf` gets only a sidecar. */
function filesOf(manifest: Manifest, textOf: (id: string) => SceneContent | undefined, store?: Store): FileSet {
  const contents: FileSet = new Map([[MANIFEST, jsonOf(manifest)]]);
  for (const item of manifest.binder) {
    const content = textOf(item.id);
    const scene = content && encodeScene(item, content, store?.scenes.get(item.id)?.sidecar);
    if (scene) contents.set(markdownFile(item.id), scene.markdown);
    contents.set(sidecarFile(item.id), scene?.json ?? jsonOf({ format: FORMAT, item }));
  }
  return contents;
}

export async function isProject(folder: string): Promise<boolean> {
  try {
    return Boolean(await Store.open(await trueFolder(folder), REAL_WORLD));
  } catch (error) {
    return !(error instanceof Problem && ["missing", "not-a-project"].includes(error.code));
  }
}

/** Makes a project, whole or not at all. With `replace`, one that is there keeps its old state as a snapshot. */
export async function createProject(where: string, given: NewProject, { replace = false, world = REAL_WORLD } = {}) {
  const folder = await trueFolder(where);
  const { title, settings, goals, bibleEntries, setAside, ...lists } = ProjectContent.parse(given);
  const { entries: binder, scenes } = unpack(lists);
  if (replace && (await isProject(folder))) {
    const store = await Store.open(folder, world);
    // A manuscript brings no bible, so the writer's stays.
    const edit = { manifest: { title, settings, goals, binder }, scenes };
    const replacing = store.run(async () => {
      await mapFiles(store.binder.filter(hasText), ({ id }) => store.tryRead(id));
      await bulkChange(store, "Before importing", edit);
    });
    return replacing.finally(() => store.lock.release());
  }
  const manifest: Manifest = { format: FORMAT, id: newId(), title, settings, goals, bibleEntries, setAside, binder };
  const contents = filesOf(manifest, (id) => scenes.get(id));
  await writeFolder(world.files, folder, contents).catch(failWith("Couldn’t create the project"));
}

/** Reads all of a project, and writes nothing. It fails rather than leave a damaged scene out of the book. */
export async function readProject(folder: string): Promise<ProjectContent> {
  const store = await Store.open(await trueFolder(folder), REAL_WORLD);
  await mapFiles(store.binder.filter(hasText), ({ id }) => store.tryRead(id));
  const damage = bookScenes(store.view().manuscript).find((scene) => scene.damage)?.damage;
  if (damage) throw new Problem(damage, "damaged");

  const { title, settings, goals, bibleEntries, setAside } = store.state.manifest;
  const trees = treesOf<ItemContent[]>(store.binder, (entry, children) => {
    const { id, kind } = entry;
    const content = hasText(entry) ? store.scenes.get(id)?.content : SceneContent.parse({});
    return content ? [{ id, kind, ...ItemDetails.parse(entry), ...content, children: children.flat() }] : [];
  });
  const lists = { manuscript: trees.manuscript.flat(), notes: trees.notes.flat(), bin: trees.bin.flat() };
  return { title, settings: ProjectSettings.parse(settings), goals, bibleEntries, setAside, ...lists };
}

/** What the window holds and the disk has refused. */
export interface Unsaved extends Details {
  scenes?: Map<string, SceneContent>;
}

/** Writes a new project from each scene as it last read well, so that it works when the old folder has gone. */
export async function copyProject(store: Store, folder: string, title: string, unsaved: Unsaved = {}) {
  await mapFiles(store.binder.filter(hasText), ({ id }) => store.tryRead(id));
  const manifest: Manifest = { ...withDetails(store.state.manifest, unsaved), format: FORMAT, id: newId(), title };
  const contents = filesOf(manifest, (id) => unsaved.scenes?.get(id) ?? store.scenes.get(id)?.content, store);
  await writeFolder(store.world.files, folder, contents).catch(failWith("Couldn’t make the copy"));
}
