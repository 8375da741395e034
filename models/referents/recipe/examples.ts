/** The choices that come up as a labelled scene is read, each with its right answers. */
import type { Entity, Sentence, Word } from "../../../src/main/engine/reader";
import type { Referent } from "../../../src/main/engine/reader/entities/referents";
import type { Example } from "../../choices";
import { bearerOf, type LabelledScene } from "./labels";

export type Examples = Record<"pronoun" | "noun", Example[]>;

/** The labels do not tell unnamed people apart. So where no name is right, any of them is, and so is nobody. */
function exampleOf({ people }: LabelledScene, candidates: Referent[], letter: string | undefined) {
  const isMeant = ({ named, name }: Entity) => named && letter !== undefined && bearerOf(name, people) === letter;
  const isNamed = candidates.some(({ entity }) => isMeant(entity));
  const options = [
    ...candidates.map(({ entity, clues }) => ({ clues, isRight: isNamed ? isMeant(entity) : !entity.named })),
    { clues: {}, isRight: !isNamed },
  ];
  return options.every(({ isRight }) => isRight) ? [] : [{ options, weight: 1 }];
}

/** @param asked The candidates that were last weighed for each word. */
export function examplesIn(scene: LabelledScene, sentences: Sentence[], asked: Map<Word, Referent[]>): Examples {
  const of = (wanted: string) =>
    sentences.flatMap(({ start, mentions }) =>
      mentions
        .filter(({ form, word }) => form === wanted && scene.meant.has(start + word.start))
        .flatMap(({ word }) => exampleOf(scene, asked.get(word) ?? [], scene.meant.get(start + word.start))),
    );
  return { pronoun: of("pronoun"), noun: of("noun") };
}
