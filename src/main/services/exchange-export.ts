/** Writes a project out as a file. */
import { lstat, mkdir, realpath } from "node:fs/promises";
import path from "node:path";
import writeWhole from "write-file-atomic";
import { type ExportChoices, type Exported, rememberedChoices } from "../../shared/exchange";
import { Problem } from "../../shared/problem";
import type { ItemContent } from "../../shared/project";
import { expandHome, listSnapshots, readProject, trueFolder } from "../projects";
import { failWith, formats, type Progress, records } from "./story-file";

const UNRECORDED = "The project could not keep a record of this export, against which to compare an edited copy.";

/** Where a path leads through its symbolic links, though its end may not be there yet. */
async function realPath(file: string): Promise<string> {
  const parent = path.dirname(file);
  return realpath(file).catch(async () =>
    parent === file ? file : path.join(await realPath(parent), path.basename(file)),
  );
}

const isThere = (file: string) =>
  lstat(file).then(
    () => true,
    () => false,
  );

/** An export among a project's own files would double the book, or cost a scene or the binder. That goes for any project. */
async function refuseProjectFiles(folder: string, file: string): Promise<void> {
  const target = await realPath(file);
  const parent = path.dirname(target);
  const own = await trueFolder(folder);
  const isProject = async (place: string) => place === own || isThere(path.join(place, "project.json"));
  const isScenes = /^scenes$/i.test(path.basename(parent)) && (await isProject(path.dirname(parent)));
  if (isScenes || parent === (await realPath(path.join(own, "scenes"))))
    throw new Problem("That folder holds the project’s own scenes, so export to another.");
  if (/^(spare-)?project([^a-z].*)?\.json$/i.test(path.basename(target)) && (await isProject(parent)))
    throw new Problem("That name is kept for the project’s own file, so choose another.");
}

/** The whole path of a file that an export may write. */
async function freePath(folder: string, given: string, replace: boolean): Promise<string> {
  const file = path.resolve(expandHome(given));
  await refuseProjectFiles(folder, file);
  if (replace || !(await isThere(file))) return file;
  throw new Problem(`“${given}” already exists: choose another name.`, "exists");
}

/** Writes what is made of a project, whole or not at all. Resolves with the file's whole path. */
export async function writeExport(folder: string, given: string, bytes: Buffer, replace: boolean): Promise<string> {
  const file = await freePath(folder, given, replace);
  await mkdir(path.dirname(file), { recursive: true })
    .then(() => writeWhole(file, bytes))
    .catch(failWith("write", given));
  return file;
}

/** The id of a project's snapshot, given that or its name. Of several with one name, it is the newest. */
export async function findSnapshot(folder: string, wanted: string): Promise<string> {
  const snapshots = await listSnapshots(folder);
  const isNamed = ({ id, name }: (typeof snapshots)[0]) => id === wanted || name.toLowerCase() === wanted.toLowerCase();
  const found = snapshots.find(isNamed);
  if (found) return found.id;
  const rows = snapshots.map(({ id, name }) => `\n${id}  ${name}`.trimEnd()).join("");
  throw new Problem(
    rows ? `There is no such snapshot. Choose one of these:${rows}` : "This project has no snapshot yet.",
    "bad-call",
  );
}

/**
 * Lays a project out, and writes nothing until the function that it gives is called.
 * @param choose Gives the choices, given those that the project remembers.
 */
export async function prepareExport(
  folder: string,
  file: string,
  choose: (remembered: ExportChoices, manuscript: ItemContent[]) => ExportChoices,
  replace = false,
  report?: Progress,
): Promise<() => Promise<Exported>> {
  const project = await readProject(folder);
  const choices = choose(rememberedChoices(project.settings.exportChoices), project.manuscript);
  await freePath(folder, file, replace);
  const past = choices.trackSince ? await readProject(folder, choices.trackSince) : undefined;
  report?.("Laying out the book…");
  const { bytes, plan, sent, warnings } = await (await formats()).writeManuscript(project, choices, { report, past });

  return async () => {
    const written = await writeExport(folder, file, bytes, replace);
    // A PDF cannot come back.
    if (choices.format !== "pdf")
      await (await records()).record(folder, file, sent).catch(() => warnings.push(UNRECORDED));
    return { ...plan, file: written, warnings };
  };
}
