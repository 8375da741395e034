/** A folder with a file for each chapter, or a folder for each with a file for each scene. */
import { posix } from "node:path";
import { isMatter, parseNumbered } from "../../../shared/chapter-names";
import { isUnnumbered } from "../../../shared/chapters";
import type { Manuscript, Section } from "../../../shared/manuscript";
import { Problem } from "../../../shared/problem";
import type { Extent } from "../split";

/** Gives one file as a manuscript whose title, if it has one, is its heading. */
export type ReadFile = (name: string, extent: Extent) => Promise<Manuscript>;

const READABLE = /\.(docx|f?odt|rtf|x?html?|md|markdown|txt|text)$/i;
const collator = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

const stemOf = (name: string) => name.replace(READABLE, "").replace(/_+/g, " ").trim();

/** "2" comes before "10", "Nine" before "Ten" and "IV" before "IX". A prologue is first and an epilogue last. */
function inNaturalOrder(names: string[]): string[] {
  const keyOf = (part: string) => {
    const stem = stemOf(part);
    const { word, number, title, notation } = parseNumbered(stem.replace(/^(\p{L}+)-/u, "$1 ")) ?? {};
    const rank = isMatter(stem) ? 0 : /^prologue/i.test(stem) ? 1 : /^epilogue/i.test(stem) ? 3 : 2;
    return `${rank} ${number === undefined || (!word && notation === "digits") ? stem : `${word ?? ""} ${number} ${title}`.trim()}`;
  };
  const keys = new Map(names.map((name) => [name, name.split("/").map(keyOf).join(" / ")]));
  return [...names].sort((a, b) => collator.compare(keys.get(a)!, keys.get(b)!));
}

/** A file's or a folder's name as a heading, without the number that only keeps it in its place. */
export const headingOf = (name: string) => stemOf(name).replace(/^\d+[-.) ]+(?=\p{L})/u, "");

/** Those of a folder's files that may hold its story, in order. */
export function chapterFiles(all: Set<string>): string[] {
  const names = [...all].filter((name) => READABLE.test(name) && !/^(readme|licen[cs]e)\./i.test(name));
  if (names.length > 0) return inNaturalOrder(names);
  throw new Problem("This folder holds no chapter files, so choose one with .docx, .md or .txt files.", "empty-file");
}

function extentOf(name: string, others: number): Extent {
  const stem = stemOf(posix.basename(name)).replace(/^(\p{L}+)-/u, "$1 ");
  const { word, title = "" } = parseNumbered(stem) ?? parseNumbered(headingOf(stem)) ?? {};
  // "Chapter 1-5" holds several.
  if ((word === "chapter" && !/^(to )?\d/.test(title)) || isUnnumbered(headingOf(stem))) return "chapter";
  return others > 0 ? "some" : "book";
}

export async function readChapterFiles(names: string[], read: ReadFile): Promise<Manuscript> {
  const hasChapterFolders = new Set(names.map((name) => posix.dirname(name))).size > 1;
  const book: Manuscript = { title: "", author: "", sections: [], comments: [] };
  let folder: { name: string; section: Section } | undefined;

  for (const name of names) {
    const { title, author, sections, comments } = await read(name, extentOf(name, names.length - 1));
    const { dir, base } = posix.parse(name);
    const story = sections.filter(({ kind }) => kind !== "note");
    const isHeaded = story.some((section) => section.title);
    if (isHeaded || story.length === 0) book.title ||= title;
    book.author ||= author;
    book.comments = book.comments.concat(comments);

    if (hasChapterFolders && dir && dir !== folder?.name) {
      const heading = headingOf(posix.basename(dir));
      const kind = isHeaded || parseNumbered(heading)?.word === "part" ? "part" : "chapter";
      folder = { name: dir, section: { kind, title: heading, scenes: [] } };
      book.sections.push(folder.section);
    }
    for (const section of sections) {
      const heading = (!isHeaded && title) || headingOf(base);
      if (section.title) book.sections.push(section);
      else if (dir === folder?.name && folder.section.kind === "chapter") {
        folder.section.scenes.push(...section.scenes.map((scene, at) => (at ? scene : { ...scene, title: heading })));
      } else if (isMatter(headingOf(base)))
        book.sections.push({ ...section, title: heading, kind: "note", headed: true });
      else book.sections.push({ ...section, title: heading, kind: "chapter" });
    }
  }
  return book;
}
