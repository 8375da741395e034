import type { TitledScene } from "../../../shared/book";
import { BLOCK_GAP } from "../../../shared/prose";
import type { Evidence, Span } from "../../../shared/story";
import { printable } from "./output";

/** Where a scene is, as a person would look for it: "Chapter 2, scene 3, The gate". */
export function placeOf(scenes: TitledScene[], sceneId: string): string {
  const { chapter, title, text } = scenes.find(({ id }) => id === sceneId)!;
  const siblings = scenes.filter((scene) => scene.chapter === chapter);
  const number = `scene ${siblings.findIndex(({ id }) => id === sceneId) + 1}`;
  const saysNothing = ["Untitled scene", chapter].includes(title) || title.toLowerCase() === number;
  const scene = saysNothing || text.startsWith(title.replace(/…$/, "")) ? number : `${number}, ${title}`;
  return chapter ? `${chapter}, ${scene}` : scene.replace(/^s/, "S");
}

/** Says on standard error which scenes could not be read, and returns their places. */
export function nameUnreadable(scenes: TitledScene[], ids: string[]): string[] {
  const places = ids.map((id) => placeOf(scenes, id));
  for (const place of places) console.error(printable(`${place} could not be read. The rest of the book was.`));
  return places;
}

/** Counts a scene's span into the scenes joined as one text. */
export function spansIn(scenes: { id: string; text: string }[]): (evidence: Evidence) => Span {
  const offsets = new Map<string, number>();
  let length = 0;
  for (const { id, text } of scenes) {
    offsets.set(id, length);
    length += text.length + BLOCK_GAP.length;
  }
  return ({ sceneId, start, end }) => ({ start: offsets.get(sceneId)! + start, end: offsets.get(sceneId)! + end });
}
