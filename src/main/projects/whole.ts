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
import {
  expandHome,
  failWith,
  Files,
  type FileSet,
  freeFolder as freeFolderOn,
  jsonOf,
  mapFiles,
  writeFolder,
} from "./disk";
import {
  encodeScene,
  FORMAT,
  type Manifest,
  MANIFEST,
  markdownFile,
  sidecarFile,
  SPARE,
  treesOf,
  unpack,
} from "./format";
import { bulkChange, openSnapshot } from "./snapshots";
import { Store, type Surroundings } from "./store";
import { binderView } from "./view";

export const REAL_WORLD: Surroundings = { files: new Files(), now: () => new Date() };

/** One name for a folder, however it was reached. The path of its `project.json` names it too. */
export function trueFolder(given: string): Promise<string> {
  const folder = path.resolve(expandHome(path.basename(given) === MANIFEST ? path.dirname(given) : given));
  return realpath(folder).catch(() => folder);
}

/** An entry whose text is not in `textOf` gets only a sidecar. */
function filesOf(manifest: Manifest, textOf: (id: string) => SceneContent | undefined, store?: Store): FileSet {
  const contents: FileSet = new Map([MANIFEST, SPARE].map((file) => [file, jsonOf(manifest)]));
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

/** A path in `parent` that is not taken, named after a title. */
export const freeFolder = (parent: string, title: string) => freeFolderOn(REAL_WORLD.files, parent, title);

interface Creation {
  /** A project that is there takes the new title and binder, and keeps its old state as a snapshot. */
  replace?: boolean;
  signal?: AbortSignal;
  world?: Surroundings;
}

/** Makes a project, whole or not at all. */
export async function createProject(
  where: string,
  given: NewProject,
  { replace, signal, world = REAL_WORLD }: Creation = {},
) {
  const folder = await trueFolder(where);
  const { title, settings, goals, bibleEntries, setAside, threads, ...lists } = ProjectContent.parse(given);
  const { entries: binder, scenes } = unpack(lists);
  if (replace && (await isProject(folder))) {
    const store = await Store.open(folder, world);
    // A manuscript brings no settings, goals or bible, so the writer's stay.
    const own = store.state.manifest.settings;
    const edit = { manifest: { title, settings: { ...own, author: own.author || settings.author }, binder }, scenes };
    const replacing = store.run(async () => {
      await mapFiles(store.binder.filter(hasText), ({ id }) => store.tryRead(id));
      signal?.throwIfAborted();
      await bulkChange(store, "Before importing", edit, "rescue");
    });
    return replacing.finally(() => store.lock.release());
  }
  const manifest: Manifest = {
    format: FORMAT,
    id: newId(),
    title,
    settings,
    goals,
    bibleEntries,
    setAside,
    threads,
    binder,
  };
  const contents = filesOf(manifest, (id) => scenes.get(id));
  await writeFolder(world.files, folder, contents, signal).catch((error: unknown) => {
    signal?.throwIfAborted();
    failWith("Couldn’t create the project")(error);
  });
}

/** Newest first. It writes nothing, and takes no lock. */
export async function listSnapshots(folder: string) {
  return (await Store.open(await trueFolder(folder), REAL_WORLD)).history.list();
}

/**
 * Reads all of a project, as it is or as a snapshot has it, and writes nothing.
 * It fails rather than leave a damaged scene out of the book.
 */
export async function readProject(folder: string, snapshot?: string): Promise<ProjectContent> {
  const store = await Store.open(await trueFolder(folder), REAL_WORLD);
  const { manifest, read } = snapshot
    ? await openSnapshot(store, snapshot)
    : { manifest: store.state.manifest, read: (id: string) => store.read(id) };
  const inBook = new Set(bookScenes(binderView(manifest.binder, () => undefined).manuscript).map(({ id }) => id));
  const found = await mapFiles(manifest.binder.filter(hasText), async ({ id }) => {
    return [id, await (inBook.has(id) ? read(id) : read(id).catch(() => null))] as const;
  });
  const scenes = new Map(found);

  const { title, settings, goals, bibleEntries, setAside, threads } = manifest;
  const trees = treesOf<ItemContent[]>(manifest.binder, (entry, children) => {
    const { id, kind } = entry;
    const content = hasText(entry) ? scenes.get(id)?.content : SceneContent.parse({});
    return content ? [{ id, kind, ...ItemDetails.parse(entry), ...content, children: children.flat() }] : [];
  });
  const lists = { manuscript: trees.manuscript.flat(), notes: trees.notes.flat(), bin: trees.bin.flat() };
  return { title, settings: ProjectSettings.parse(settings), goals, bibleEntries, setAside, threads, ...lists };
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
