/** Choosing which passages to ask the judge about. */
import { at, dot, sum } from "../../../shared/lists";
import type { Embed } from "../models";
import type { Sentence } from "../reader";
import type { Goal } from "./goal";
import type { Aliases } from "./likeness";
import { told } from "./passages";

/** What it adds to have all the goal's names, nouns and verbs, beside a likeness of meaning from 0 to 1. */
const SHARED_WORDS = 0.2;

const tellingWords = ({ words }: Sentence) =>
  words.filter((word) => /^(PROPN|NOUN|VERB|ADJ)$/.test(word.class)).map(({ lemma }) => lemma.toLowerCase());

/** How likely a passage, given as its stretches, is to bear on a goal. Only the order of these numbers means anything. */
export async function relevanceOf(stretches: Sentence[][], goal: Goal, aliases: Aliases, embed?: Embed) {
  const sentences = stretches.flat();
  const keys = sentences.flatMap(({ mentions }) => mentions.map(({ entity }) => entity));
  const names = keys.flatMap(({ key, words }) => [...words, ...(aliases.get(key) ?? [])]);
  const present = new Set([
    ...sentences.flatMap(tellingWords),
    ...names.flatMap((name) => name.toLowerCase().split(" ")),
  ]);
  const wanted = tellingWords(goal.sentence);
  const shared = sum(wanted.map((word) => Number(present.has(word)))) / (wanted.length || 1);
  if (!embed) return shared;

  const meant = await embed(goal.wording);
  let likeness = 0;
  for (const stretch of stretches) likeness += dot(meant, await embed(told(stretch))) / stretches.length;
  return likeness + SHARED_WORDS * shared;
}

/**
 * The best relevances met so far, highest first. A passage is asked about if it gets among them. So what is written
 * later never takes a tick away, and the questions grow only as the logarithm of the text.
 */
export type Shortlist = readonly number[];

/** The same list, if the passage does not get in. */
export function entered(shortlist: Shortlist, relevance: number, most: number): Shortlist {
  if (shortlist.length >= most && relevance <= at(shortlist, -1)) return shortlist;
  return [...shortlist, relevance].sort((a, b) => b - a).slice(0, most);
}
