/** What an export sent, and which export an edited copy was made from. */
import { z } from "zod";
import { sum } from "../../../shared/lists";
import type { Manuscript } from "../../../shared/manuscript";
import { ItemKind, type Scene, SceneContent } from "../../../shared/project";
import { plainText, type Prose } from "../../../shared/prose";
import { scenesOf } from "../project/adopt";

/** What holds a scene. `heading` is its title as it went out, perhaps with a number. */
const Holder = z.object({
  id: z.string(),
  kind: ItemKind.optional(),
  title: z.string(),
  heading: z.string().optional(),
});

export const SentText = SceneContent.pick({ prose: true, comments: true });
export const SentPlace = z.object({ id: z.string(), title: z.string(), holder: Holder });
export type SentScene = z.output<typeof SentPlace> & z.output<typeof SentText>;

export interface Sent {
  title: string;
  /** The file's extension. */
  format: string;
  /** The headings of its parts and chapters, and of the pages that followed the story. */
  headings: string[];
  pages: string[];
  scenes: SentScene[];
}

/** A scene of the project as it is now. */
export interface PlacedScene extends Scene {
  title: string;
  /** It is in the book, and not left out. */
  isInBook: boolean;
  /** `size` is how many items it holds. */
  holder: z.output<typeof Holder> & { size: number };
}

/** Every run of three words or marks, since a comma may be all that two exports differ in. */
function phrasesOf(prose: Prose): Set<string> {
  const tokens = plainText(prose).match(/[\p{L}\p{N}]+|\S/gu) ?? [];
  return new Set(tokens.map((_, at) => tokens.slice(Math.max(0, at - 2), at + 1).join(" ")));
}

/** Gives a function for how well an export accounts for a copy. The one that the copy was made from scores highest. */
export function likeness(copy: Manuscript): (sent: Sent) => number {
  const phrases = new Set(scenesOf(copy).flatMap(({ prose }) => [...phrasesOf(prose)]));
  const scores = new Map<Prose, number>();
  function scoreOf(prose: Prose): number {
    const own = [...phrasesOf(prose)];
    const found = own.filter((phrase) => phrases.has(phrase)).length;
    // A copy may hold only some of what was sent, so a scene that it lacks counts for little.
    return found < 0.2 * own.length ? -0.001 : found - (own.length - found) / 5;
  }
  return ({ scenes }) =>
    sum(scenes.map(({ prose }) => scores.get(prose) ?? scores.set(prose, scoreOf(prose)).get(prose)!));
}
