import type { Span } from "../../../../shared/story";
import type { Entity, Mention } from "../entities/entity";
import type { Memory } from "../entities/resolver";
import type { Sketch } from "./sketch";
import type { Voice } from "./voices";

/** The part of a quotation that is in one sentence. */
export interface Speech extends Span, Voice {
  quotation: number;
  sentence: number;
  /** Whether its own sentence says who speaks. */
  isTagged: boolean;
  /** The name that the hearer is called by. */
  addressee: Entity | undefined;
}

const UNSPOKEN: Voice = { speaker: undefined, hearer: undefined, isSure: false, isAddressed: false, isPinned: false };

/** A voice with its people as the second reading knows them, which may be better than the first did. */
export function recognised(voice: Voice, { cast, recent }: Memory): Voice {
  const known = (entity: Entity | undefined) => {
    if (!entity) return undefined;
    const isThem = ({ id, formerly }: Entity) => id === entity.id || Boolean(formerly?.includes(entity.id));
    const found = cast.latest([entity.id], isThem) ?? recent.findLast((one) => isThem(one.entity))?.entity;
    // A name that is given in this very sentence is newer than any in memory.
    return found && entity.named ? { ...found, key: entity.key } : (found ?? entity);
  };
  return { ...voice, speaker: known(voice.speaker), hearer: known(voice.hearer) };
}

/** By word, whom each "he said" or "said the old man" of a sentence stands for, going by the whole talk. */
export function retagged({ pieces }: Sketch, voices: ReadonlyMap<number, Voice>): Map<number, Voice> {
  return new Map(
    pieces.flatMap(({ tag, quotation }): [number, Voice][] => {
      const voice = voices.get(quotation);
      if (!tag || !voice?.speaker || tag.speaker.isPinned) return [];
      const { form, entity, word } = tag.speaker;
      const agrees = (voice.speaker.gender ?? form) === form && voice.speaker.key !== "narrator";
      const isSaidOf = form === "noun" ? voice.isSure && voice.speaker.named : /^(he|she)$/.test(form) && agrees;
      return isSaidOf && (entity.id !== voice.speaker.id || (voice.isSure && form !== "noun")) ? [[word, voice]] : [];
    }),
  );
}

/** @param mentions The sentence's own, resolved with the voices known. */
export function speechesOf({ index, pieces, people }: Sketch, voices: ReadonlyMap<number, Voice>, mentions: Mention[]) {
  const entityAt = (place: number | undefined) => mentions.find(({ word }) => word.index === place)?.entity;
  return pieces.map(({ start, end, quotation, tag }): Speech => {
    const voice = voices.get(quotation) ?? UNSPOKEN;
    const isTagged = tag !== undefined && voice !== UNSPOKEN;
    const tagged = entityAt(tag?.speaker.word);
    // The tag's own mention knows best who it is.
    const isTags =
      tagged && (tagged.id === voice.speaker?.id || (tag?.isFirm && voice.speaker?.id === tag.speaker.entity.id));
    const speaker = isTags ? tagged : voice.speaker;
    const call = people.find((one) => one.quotation === quotation && one.role === "called" && one.form === "name");
    return {
      ...voice,
      start,
      end,
      quotation,
      sentence: index,
      speaker: speaker && !speaker.plural ? { ...speaker, kind: "character" } : speaker,
      isTagged,
      addressee: entityAt(call?.word),
    };
  });
}
