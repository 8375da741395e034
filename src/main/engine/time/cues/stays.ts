import { childOf, childrenOf, markerOf, type Sentence, type Word } from "../../reader";
import { eventOf, isPerson, partyAt, subjectOf, wordingOf } from "./clauses";
import type { Stay } from "./cue";

const ALL_DAY =
  /\b(all(?: of)?|whole(?: of)?|entire|throughout) (?:th(?:e|at) )?\w*day\b|\bspent (?:th(?:e|at) )?\w*day\b/i;

/** The words that put a clause in a place, with those that they are in: "a bar in Madrid". */
export function placesOf(clause: Word): Word[] {
  const isIn = (word: Word) => /\b(in|at|on|into|inside|aboard|through|across|outside)$/.test(markerOf(word));
  const within = (word: Word): Word[] =>
    childrenOf(word, "nmod")
      .filter(isIn)
      .flatMap((one) => [one, ...within(one)]);
  const own = [...(childOf(clause, "cop") ? [clause] : []), ...childrenOf(clause, "obl")].filter(isIn);
  const entered = /^(enter|reach)$/.test(clause.lemma) ? childrenOf(clause, "obj") : [];
  return [...new Set([...own, ...entered, ...[...own, ...childrenOf(clause, "obj")].flatMap(within)])];
}

/** Where a clause has its subject, if that is a person in a place with a name. */
export function stayIn(sentence: Sentence, clause: Word): Stay | undefined {
  const who = partyAt(sentence, subjectOf(sentence, clause));
  const words = placesOf(clause).filter(
    (word) => word.class === "PROPN" && word.kind === "place" && !childOf(word, "det"),
  );
  const place = sentence.mentions.find(({ word }) => words.includes(word));
  if (!isPerson(who) || !place || eventOf(sentence, clause)?.status !== "true") return undefined;
  return { who, place: place.text, isAllDay: ALL_DAY.test(sentence.text), said: wordingOf(sentence, place) };
}
