/** What the engine is told of a project. All that it is ever sent passes through here, and no comment does. */
import type { BibleEntry, Pin, SceneCorrections } from "./bible";
import type { SetAside } from "./continuity";
import type { ItemDetails } from "./project";
import { BLOCK_GAP, plainText, type Prose } from "./prose";

export interface BookScene extends SceneCorrections {
  id: string;
  text: string;
}

export interface Book {
  /** In reading order. */
  scenes: BookScene[];
  bible: BibleEntry[];
  setAside: SetAside[];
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
  { id, telling }: { id: string } & Pick<ItemDetails, "telling">,
  prose: Prose,
  text = plainText(prose),
): BookScene {
  const pins = pinsOf(prose).filter(({ end }) => end <= text.length);
  return { id, text, viewpoint: telling.viewpoint, mode: telling.mode, pins: pins.length > 0 ? pins : undefined };
}

export function bookOf<Scene extends BookScene>(
  { bibleEntries, setAside }: { bibleEntries: BibleEntry[]; setAside: SetAside[] },
  scenes: Scene[],
) {
  return { scenes, bible: bibleEntries.map((entry) => (entry.private ? { ...entry, notes: "" } : entry)), setAside };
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
