/** What the engine is told of a project. All that it is ever sent passes through here, and no comment does. */
import type { BibleEntry, Pin, SceneCorrections, Strike } from "./bible";
import { isUnnumbered } from "./chapters";
import type { SetAside } from "./continuity";
import { bookScenes, flatten, type ItemDetails, type ItemKind, type Project } from "./project";
import { BLOCK_GAP, plainText, type Prose } from "./prose";
import type { Reading, Span, StoryGraph } from "./story";
import { synopsisOf } from "./summaries";

export interface BookScene extends SceneCorrections {
  id: string;
  text: string;
  synopsis?: string;
}

/** With the titles that the binder shows. `chapter` is "" for a scene that is in none. */
export type TitledScene = BookScene & { chapter: string; title: string };

export interface Book {
  /** In reading order. */
  scenes: TitledScene[];
  bible: BibleEntry[];
  setAside: SetAside[];
  note: string;
  avoid: string[];
}

export interface BookReading extends Reading {
  /** `speaker` is the name of one of the entities. */
  quotations: (Span & { speaker: string | null })[];
  /** The ids of the scenes on which the reader failed. */
  unreadable: string[];
}

export interface BookGraph extends StoryGraph {
  /** What would strike each stated link, by its id. The whole graph comes without them. */
  strikes?: Record<string, Strike[]>;
}

function pinsOf(prose: Prose): Pin[] {
  const pins: Pin[] = [];
  let start = 0;
  for (const { runs } of prose) {
    for (const { text, pin: name } of runs) {
      const [last, end] = [pins.at(-1), start + text.length];
      if (last?.end === start && last.name === name) last.end = end;
      else if (name) pins.push({ start, end, name });
      start = end;
    }
    start += BLOCK_GAP.length;
  }
  return pins;
}

/** @param text Given where the scene is to stop short of its prose, or to run on past it. */
export function bookScene(
  item: { id: string } & Pick<ItemDetails, "telling"> & Partial<Pick<ItemDetails, "synopsis" | "summary">>,
  prose: Prose,
  text = plainText(prose),
): BookScene {
  const { id, telling } = item;
  const pins = pinsOf(prose).filter(({ end }) => end <= text.length);
  return {
    id,
    text,
    synopsis: synopsisOf(item, text),
    viewpoint: telling.viewpoint,
    mode: telling.mode,
    when: telling.when,
    where: telling.where,
    pins: pins.length > 0 ? pins : undefined,
  };
}

/** The scenes that make up the book, each with its titles. */
export function titled<Item extends { id: string; kind: ItemKind; title: string; leftOut: boolean; children: Item[] }>(
  manuscript: Item[],
) {
  const scenes = bookScenes(manuscript);
  const inBook = new Set(scenes);
  const chapters = flatten(manuscript).filter(
    ({ kind, leftOut, children }) =>
      kind === "chapter" && (children.length > 0 ? children.some((one) => inBook.has(one)) : !leftOut),
  );
  const chapterOf = new Map<string, string>();
  let number = 0;
  for (const { title, children } of chapters) {
    if (!isUnnumbered(title)) number++;
    for (const { id } of children) chapterOf.set(id, title || `Chapter ${number}`);
  }
  return scenes.map((item) => ({ item, chapter: chapterOf.get(item.id) ?? "", title: item.title || "Untitled scene" }));
}

export function bookOf<Scene extends BookScene>(
  { bibleEntries, setAside, settings: { note, avoid } }: Pick<Project, "bibleEntries" | "setAside" | "settings">,
  scenes: Scene[],
) {
  const bible = bibleEntries.map((entry) => ({ ...entry, picture: "", notes: entry.private ? "" : entry.notes }));
  return { scenes, bible, setAside, note, avoid };
}

/** The entries with some changed, added or, where the change is null, removed. */
export function withEntries(entries: BibleEntry[], changes: Record<string, BibleEntry | null> = {}): BibleEntry[] {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  for (const [id, entry] of Object.entries(changes)) {
    if (entry) byId.set(id, { ...byId.get(id), ...entry, id });
    else byId.delete(id);
  }
  return [...byId.values()];
}
