/** Where the words are, read from the project's files with none of the app's own code. */
import fs from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";

/** Every word that is typed is a new one, of this shape. */
export const WORD = /w\d+x/g;

interface Listed {
  id: string;
  kind: string;
  parent: string;
}

export interface Whereabouts {
  book: string[];
  bin: string[];
  /** In a second version, which a banner offers to compare, or in the alternative that was made of one. */
  beside: string[];
}

const wordsOf = (text: string) => text.match(WORD) ?? [];
const binderOf = (json: string) => (JSON.parse(json) as { binder: Listed[] }).binder;
const read = (file: string) => (fs.existsSync(file) ? fs.readFileSync(file, "utf8") : "");

/** The binder, with the scenes that only their own sidecars or prose still speak for. */
function entriesIn(folder: string): Listed[] {
  const names = fs.readdirSync(path.join(folder, "scenes")).filter((name) => /^\w+\.md$/.test(name));
  const unlisted = names.map((name): Listed => {
    const sidecar = read(path.join(folder, "scenes", name.replace(/md$/, "json")));
    return sidecar ? JSON.parse(sidecar).item : { id: name.slice(0, -3), kind: "scene", parent: "manuscript" };
  });
  const listed = binderOf(read(path.join(folder, "project.json")));
  return [...new Map([...unlisted, ...listed].map((entry) => [entry.id, entry])).values()];
}

export function scenesIn(folder: string): { book: string[]; bin: string[] } {
  const entries = entriesIn(folder);
  const isBinned = ({ parent }: Listed): boolean =>
    parent === "bin" || entries.some((holder) => holder.id === parent && isBinned(holder));
  const scenes = entries.filter(({ kind }) => kind === "scene");
  return {
    book: scenes.filter((scene) => !isBinned(scene)).map(({ id }) => id),
    bin: scenes.filter(isBinned).map(({ id }) => id),
  };
}

export function whereabouts(folder: string): Whereabouts {
  const inFile = (name: string) => wordsOf(read(path.join(folder, "scenes", name)));
  const { book, bin } = scenesIn(folder);
  const ids = [...book, ...bin];
  const copies = fs.readdirSync(path.join(folder, "scenes")).filter((name) => / \(.*\.md$/.test(name));
  const alternatives = ids.flatMap((id) =>
    wordsOf(JSON.stringify(JSON.parse(read(path.join(folder, "scenes", `${id}.json`)) || "{}").drafts ?? [])),
  );
  return {
    book: book.flatMap((id) => inFile(`${id}.md`)),
    bin: bin.flatMap((id) => inFile(`${id}.md`)),
    beside: [...copies.filter((name) => ids.includes(name.split(" ")[0]!)).flatMap(inFile), ...alternatives],
  };
}

export const snapshotsIn = (folder: string) =>
  (fs.existsSync(path.join(folder, "history")) ? fs.readdirSync(path.join(folder, "history")) : [])
    .filter((name) => name.endsWith(".zip"))
    .map((name) => name.slice(0, -".zip".length));

/** Its name, and the words of its scenes, which is all of it that History can restore. */
export function readSnapshot(folder: string, id: string): { name: string; words: Set<string> } {
  const file = path.join(folder, "history", id);
  const scenes = unzipSync(fs.readFileSync(`${file}.zip`), { filter: ({ name }) => /^scenes\/\w+\.md$/.test(name) });
  const words = Object.values(scenes).flatMap((bytes) => wordsOf(Buffer.from(bytes).toString()));
  return { name: JSON.parse(read(`${file}.json`)).name, words: new Set(words) };
}
