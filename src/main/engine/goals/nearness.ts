import { sum } from "../../../shared/lists";
import { type Concepts, expanded, type Sources } from "../commonsense";
import { factsOf, isMainClause, type Sentence } from "../reader";
import type { Progress } from "./progress";

/** How near a reader's beliefs are to the goals, from 0 to 1 (StoRM, equation 2). */
export function nearness(progress: readonly Progress[], inferred: Concepts, wanted: Concepts, alpha: number): number {
  return (1 - alpha) * statedOverlap(progress) + alpha * inferredOverlap(inferred, wanted);
}

/** The share of the goals' facts that the story has stated (equation 3). */
export function statedOverlap(progress: readonly Progress[]): number {
  const stated = progress.flatMap(({ goal, pending, filled }) =>
    goal.events
      .flatMap(factsOf)
      .map(({ event, object }) => !pending.includes(event) || (object && filled.includes(object))),
  );
  return stated.length === 0 ? 1 : sum(stated.map((one) => Number(Boolean(one)))) / stated.length;
}

/** The share of the goals' things, and of what they bring to mind, that the story brings to mind too (equation 4). */
export function inferredOverlap(inferred: Concepts, wanted: Concepts): number {
  return wanted.size === 0 ? 1 : [...wanted].filter((concept) => inferred.has(concept)).length / wanted.size;
}

/** The things and the main deeds of some sentences, with what commonsense adds to them. */
export function inferredFrom(sources: Sources, sentences: Sentence[]): Promise<Concepts> {
  const deeds = sentences.flatMap(({ events }) =>
    events.filter(({ clause, status }) => status === "true" && isMainClause(clause)),
  );
  return expanded(sources, thingsIn(sentences), deeds);
}

/** Characters are not expanded. */
export function thingsIn(sentences: Sentence[]): string[] {
  const mentions = sentences.flatMap((sentence) => sentence.mentions);
  const things = mentions.filter(({ word, entity }) => word.class === "NOUN" && entity.kind !== "character");
  return [...new Set(things.map(({ word }) => word.lemma))];
}
