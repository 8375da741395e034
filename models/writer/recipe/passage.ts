import { LENGTHS, type Steer } from "../../../src/main/engine/writer/steer";
import { seeded } from "../../../src/main/engine/runtime";
import { at } from "../../../src/shared/lists";
import { countWords } from "../../../src/shared/words";

/** Each piece of text has the space before it. One with no steer is only read, and bears no loss. */
export type Passage = { text: string; steer: Steer | null }[];

export const random = seeded(1);
export const pick = <Item>(items: Item[]) => at(items, Math.floor(random() * items.length));

/** Speech is nearly always asked for, and a length half the time, so that a bare steer allows any length. */
export function mannerOf(text: string): Steer["manner"] {
  if (/^\s*["“]/.test(text)) return random() < 0.9 ? "speech" : undefined;
  if (random() < 0.5) return undefined;
  return countWords(text) <= LENGTHS.short ? "short" : countWords(text) >= LENGTHS.long ? "long" : undefined;
}
