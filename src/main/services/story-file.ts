/** Manuscripts on disk, read and written without a window. The formats load on first use. */
import { lstat, mkdir, realpath } from "node:fs/promises";
import path from "node:path";
import writeWhole from "write-file-atomic";
import { type Book, bookOf, bookScene, titled } from "../../shared/book";
import { type ExportChoices, type Exported, type ImportPreview, rememberedChoices } from "../../shared/exchange";
import { messageOf, Problem } from "../../shared/problem";
import { bookScenes, type ItemContent, ProjectContent } from "../../shared/project";
import { createProject, isProject, readProject } from "../projects";

export const formats = () => import("../formats");

const DENIED = "access was denied, so check its permissions or close the program that holds it";
const CAUSES: Record<string, string> = {
  ENOENT: "it is not there, so check the path",
  ENOTDIR: "part of its path is not a folder, so check the path",
  EISDIR: "it is a folder, so give a file’s name",
  ENOSPC: "the disk is full, so free some space",
  EROFS: "the disk is read-only, so choose another place",
  EACCES: DENIED,
  EPERM: DENIED,
  EBUSY: DENIED,
};

/** For `catch`: says which file it was, and why. */
const failWith = (verb: "read" | "write", file: string) => (error: unknown) => {
  if (error instanceof Problem) throw error;
  const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ""];
  const otherwise =
    verb === "read" ? "it seems to be damaged, so save it again" : `the system reported “${messageOf(error)}”`;
  throw new Problem(`Couldn’t ${verb} “${file}”: ${cause ?? otherwise}.`, "failed", { cause: error });
};

const readAny = async (file: string) => (await formats()).readManuscript(file).catch(failWith("read", file));

/** A manuscript that has something in it to import. */
export async function readImport(file: string) {
  if (await isProject(file)) throw new Problem("This is already a Throughline project, so open it instead.");
  const imported = await readAny(file);
  if (imported.manuscript.sections.length > 0) return imported;
  const only = imported.leftOut.length > 0 ? `has no text, only ${imported.leftOut.join(" and ")}` : "is empty";
  throw new Problem(`“${path.basename(file)}” ${only}, so choose the file that holds the story.`, "empty-file");
}

/** What the engine takes, from a project or from anything that can be imported. */
export async function readBookFile(file: string): Promise<Book & { synopsis?: string }> {
  const isOwn = await isProject(file);
  const project = isOwn
    ? await readProject(file)
    : ProjectContent.parse((await formats()).adopt((await readAny(file)).manuscript));
  const scenes = titled(project.manuscript).map(({ item, ...titles }, at) => ({
    ...bookScene(item, item.prose),
    ...titles,
    id: isOwn ? item.id : `scene-${at + 1}`,
  }));
  return { ...bookOf(project, scenes), synopsis: bookScenes(project.manuscript).at(-1)?.synopsis };
}

/** The plain text alone of each of those scenes. */
export async function readStoryFile(file: string): Promise<{ id: string; text: string }[]> {
  return (await readBookFile(file)).scenes.map(({ id, text }) => ({ id, text }));
}

/** A text file, decoded, with "\n" for every line end. */
export async function readTextFile(file: string): Promise<string> {
  return (await formats()).readDecoded(file).catch(failWith("read", file));
}

export async function previewFile(file: string): Promise<ImportPreview> {
  return (await formats()).previewOf(await readImport(file));
}

/** Makes a project in `folder`, whole or not at all. */
export async function importFile(file: string, folder: string, options: { title?: string; replace?: boolean } = {}) {
  const { adopt, previewOf } = await formats();
  const imported = await readImport(file);
  const { manuscript } = imported;
  manuscript.title = options.title || manuscript.title;
  await createProject(folder, adopt(manuscript), { replace: options.replace });
  return previewOf(imported);
}

/** An export over one of the project's own files would cost a scene, or the binder and the bible. */
async function refuseProjectFiles(folder: string, file: string): Promise<void> {
  const real = (name: string) => realpath(name).catch(() => path.resolve(name));
  const [project, target] = [await real(folder), await real(file)];
  if (path.dirname(target) === path.join(project, "scenes"))
    throw new Problem("That folder holds the project’s own scenes, so export to another.");
  if (path.dirname(target) === project && /^project([^a-z].*)?\.json$/i.test(path.basename(target)))
    throw new Problem("That name is kept for the project’s own file, so choose another.");
}

/** Writes what is made of a project, whole or not at all. Resolves with the file's whole path. */
export async function writeExport(folder: string, file: string, bytes: Buffer, replace: boolean): Promise<string> {
  await refuseProjectFiles(folder, file);
  if (!replace && (await lstat(file).catch(() => undefined))) {
    throw new Problem(`“${file}” already exists: choose another name.`, "exists");
  }
  await mkdir(path.dirname(file), { recursive: true })
    .then(() => writeWhole(file, bytes))
    .catch(failWith("write", file));
  return path.resolve(file);
}

/** @param choose Gives the choices, given those that the project remembers. */
export async function exportProject(
  folder: string,
  file: string,
  choose: (remembered: ExportChoices, manuscript: ItemContent[]) => ExportChoices,
  replace = false,
): Promise<Exported> {
  const project = await readProject(folder);
  const choices = choose(rememberedChoices(project.settings.exportChoices), project.manuscript);
  const { bytes, plan, warnings } = await (await formats()).writeManuscript(project, choices);
  return { ...plan, file: await writeExport(folder, file, bytes, replace), warnings };
}
