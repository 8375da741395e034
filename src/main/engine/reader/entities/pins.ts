/** Whom the writer's pins stand for: one on a word says who is meant, and one on an opening mark who speaks. */
import { NARRATOR_ALIAS, type Pin } from "../../../../shared/bible";
import type { Word } from "../parsing/word";
import { type Entity, NARRATOR } from "./entity";
import { namesakeIn } from "./namesakes";
import { called, learn } from "./naming";
import type { Memory, Parsed } from "./resolver";
import type { Roster } from "./roster";

export const pinOn = (pins: Pin[], word: Word) => pins.find(({ start, end }) => start < word.end && word.start < end);

export function pinnedTo(cast: Roster, { name }: Pin): Entity {
  const seen = called(name);
  return learn(namesakeIn(cast, seen) ?? seen, seen);
}

/** A speaker may be the narrator, or someone with no name: "porter". */
function speakerOf({ cast, strangers }: Memory, pin: Pin): Entity {
  if (pin.name === NARRATOR_ALIAS) return NARRATOR;
  return strangers.findLast(({ name }) => name === pin.name) ?? pinnedTo(cast, pin);
}

/** The pinned speakers by quotation, and a memory in which later mentions find them. */
export function pinnedSpeakers(memory: Memory, { pins, quotations }: Parsed) {
  const speakers = new Map<number, Entity>();
  for (const { number, opener } of new Set(quotations.values())) {
    const pin = opener && pinOn(pins, opener);
    if (!pin) continue;
    const speaker = speakerOf(memory, pin);
    speakers.set(number, speaker);
    if (speaker.named) memory = { ...memory, cast: memory.cast.with(speaker) };
  }
  return { speakers, memory };
}
