/** Manuscripts on disk, read without a window. The formats load on first use. */
import path from "node:path";
import { type Book, bookOf, bookScene, titled } from "../../shared/book";
import { ExportChoices, type ImportPreview } from "../../shared/exchange";
import type { Passage } from "../../shared/manuscript";
import { messageOf, Problem } from "../../shared/problem";
import { bookScenes, ProjectContent } from "../../shared/project";
import { createProject, expandHome, isProject, readProject } from "../projects";

export const formats = () => import("../formats");

/** Is told how far some work has come, as a sentence. */
export type Progress = (sentence: string) => void;

export const records = () => import("./exchange-records");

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
export const failWith = (verb: "read" | "write", file: string) => (error: unknown) => {
  if (error instanceof Problem) throw error;
  const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ""];
  const otherwise =
    verb === "read" ? "it seems to be damaged, so save it again" : `the system reported “${messageOf(error)}”`;
  throw new Problem(`Couldn’t ${verb} “${file}”: ${cause ?? otherwise}.`, "failed", { cause: error });
};

async function readAny(file: string, report?: Progress) {
  const onWords = (words: number) => report?.(`Read ${words.toLocaleString("en")} words…`);
  return (await formats()).readManuscript(expandHome(file), onWords).catch(failWith("read", file));
}

/** A manuscript that has something in it to import. */
export async function readImport(file: string, report?: Progress) {
  if (await isProject(file)) throw new Problem("This is already a Throughline project, so open it instead.");
  const imported = await readAny(file, report);
  const { sections } = imported.manuscript;
  const hasText = ({ prose, synopsis }: Passage) => prose.length > 0 || synopsis;
  if (sections.some(({ synopsis, scenes }) => synopsis || scenes.some(hasText))) return imported;
  const rest = [...(sections.length > 0 ? ["headings"] : []), ...imported.leftOut];
  const only = rest.length > 0 ? `has no text, only ${rest.join(" and ")}` : "is empty";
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
  return (await formats()).readDecoded(expandHome(file)).catch(failWith("read", file));
}

export async function previewFile(file: string, report?: Progress): Promise<ImportPreview> {
  return (await formats()).previewOf(await readImport(file, report));
}

export interface ImportChoices {
  title?: string;
  /** Places in the preview's sections: headings that are only text, and notes that are chapters. */
  notChapters?: number[];
  asChapters?: number[] | ((preview: ImportPreview) => number[]);
}

/** Reads a manuscript, and makes nothing until `finish` makes the project, whole or not at all. */
export async function prepareImport(file: string, choices: ImportChoices = {}, report?: Progress) {
  const { adopt, compile, previewOf, withChapters, withoutHeadings } = await formats();
  const { title, notChapters = [], asChapters = [] } = choices;
  const imported = await readImport(file, report);
  const { manuscript } = imported;
  const places = Array.isArray(asChapters) ? asChapters : asChapters(previewOf(imported));
  manuscript.title = title?.trim() || manuscript.title;
  manuscript.sections = withoutHeadings(withChapters(manuscript.sections, places), notChapters);
  const content = ProjectContent.parse(adopt(manuscript));

  /** Resolves with the project's whole path. */
  async function finish(folder: string, options: { replace?: boolean; signal?: AbortSignal } = {}): Promise<string> {
    await createProject(folder, content, options);
    // The file itself may come back edited. With no record, such a copy is only compared more warily.
    const { sent } = compile(content, ExportChoices.parse({ extras: ["comments"] }));
    const pages = manuscript.sections.flatMap(({ kind, title }) => (kind === "note" ? title : []));
    await (await records()).record(folder, file, { ...sent, pages }).catch(() => {});
    return path.resolve(expandHome(folder));
  }
  return { preview: previewOf(imported), finish };
}
