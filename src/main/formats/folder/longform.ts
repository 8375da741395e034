/** A book in Obsidian's Longform, whose index note lists its scenes in order. */
import { posix } from "node:path";
import { z } from "zod";
import { best } from "../../../shared/lists";
import type { Manuscript, Section } from "../../../shared/manuscript";
import { headerOf, textOf, valueOf } from "../markdown/header";
import { decodeText } from "../source/decode";
import type { Files } from "../source/files";
import { namesItself } from "../split";
import { headingOf, type ReadFile } from "./read";

const Settings = z.object({
  title: z.string().catch(""),
  sceneFolder: z.string().catch("/"),
  scenes: z.array(z.unknown()).min(1),
});

/** A scene's file. A list within the list is indented under the scene before it. */
interface Entry {
  file: string;
  depth: number;
}

export interface Index {
  file: string;
  title: string;
  author: string;
  entries: Entry[];
}

/** What a note lists, if it is a Longform index. */
export function indexIn(file: string, bytes: Buffer): Index | undefined {
  const fields = bytes.includes("longform:") ? headerOf(decodeText(bytes))?.fields : undefined;
  const settings = Settings.safeParse(valueOf(fields?.get("longform"))).data;
  if (!fields || !settings) return undefined;
  const folder = posix.join(posix.dirname(file), settings.sceneFolder);
  const entriesOf = (scene: unknown, depth: number): Entry[] =>
    Array.isArray(scene)
      ? scene.flatMap((each) => entriesOf(each, depth + 1))
      : [{ file: posix.join(folder, `${String(scene)}.md`), depth }];
  return { file, title: settings.title, author: textOf(fields.get("author")), entries: entriesOf(settings.scenes, -1) };
}

/** The index among a folder's notes. Of several drafts, it is the one with the most scenes. */
export async function findIndex(files: Files): Promise<Index | undefined> {
  const found: Index[] = [];
  for (const name of files.names) {
    const index = /\.md$/i.test(name) && indexIn(name, await files.read(name));
    if (index) found.push(index);
  }
  return best(found, ({ entries }) => entries.length);
}

/** A scene at the margin is a chapter, and holds those indented under it. Notes that are not listed stay notes. */
export async function readLongform(
  index: Index,
  names: string[],
  read: ReadFile,
  missing: () => void,
): Promise<Manuscript> {
  const book: Manuscript = { title: index.title, author: index.author, sections: [], comments: [] };
  const notes: Section[] = [];
  // A Mac and a sync client may each spell an accent, or a capital, in their own way.
  const keyOf = (name: string) => name.normalize().toLowerCase();
  const unread = new Map(names.map((name) => [keyOf(name), name]));
  async function take(name: string) {
    unread.delete(keyOf(name));
    const { title, sections, comments } = await read(name, "chapter");
    book.comments = book.comments.concat(comments);
    return { sections, heading: title || headingOf(posix.basename(name)) };
  }

  /** The depth at which the chapters stand, which is 1 under a part. */
  let chapterDepth = 0;
  for (const [at, { file, depth }] of index.entries.entries()) {
    const name = unread.get(keyOf(file));
    if (!name) {
      missing();
      continue;
    }
    const { sections, heading } = await take(name);
    const story = sections.filter(({ kind }) => kind !== "note");
    notes.push(...sections.filter(({ kind }) => kind === "note"));
    const title = story[0]?.title || heading;
    const scenes = story[0]?.scenes ?? [];
    const isPart = depth === 0 && namesItself(title) === "part" && (index.entries[at + 1]?.depth ?? 0) > 0;
    if (depth === 0) chapterDepth = Number(isPart);
    const holder = depth > chapterDepth ? book.sections.at(-1) : undefined;
    if (holder) holder.scenes.push(...scenes.map((scene, place) => (place ? scene : { ...scene, title })));
    else book.sections.push({ kind: isPart ? "part" : "chapter", title, scenes });
    book.sections.push(...story.slice(1));
  }
  for (const name of [...unread.values()]) {
    const { sections, heading } = await take(name);
    notes.push(...sections.map((section): Section => ({ ...section, kind: "note", title: section.title || heading })));
  }
  return { ...book, sections: [...book.sections, ...notes] };
}
