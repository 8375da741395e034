import type { Viewpoint } from "../../../shared/bible";
import { pronounOf } from "./entities/agreement";
import { childOf, isMainClause } from "./parsing/word";
import type { Sentence } from "./world";

/** The person and the tense in which something is told. */
export type Narration = Omit<Viewpoint, "character">;
export type Tense = Narration["tense"];

/** The share of narrated sentences with "I", or with "you", that makes a scene theirs. */
const SHARE = { first: 0.12, second: 0.25 };

/** The tenses of a sentence's main clauses and speech tags, outside its quotations. */
export function tensesOf({ events, narration }: Sentence): Tense[] {
  const main = events.filter(
    ({ clause }) => (isMainClause(clause) || clause.relation === "parataxis") && narration.includes(clause),
  );
  return main.flatMap(({ clause }): Tense[] => {
    const { tag } = childOf(clause, "aux", "aux:pass", "cop") ?? clause;
    return tag === "VBD" ? ["past"] : tag === "VBZ" || tag === "VBP" ? ["present"] : [];
  });
}

/** Whether the narration uses one of these pronouns. */
export const speaksAs = ({ narration }: Sentence, ...pronouns: string[]) =>
  narration.some((word) => pronouns.includes(pronounOf(word) ?? ""));

/** Whether a sentence has a verb of the narrator's. */
export const isNarrated = ({ narration }: Sentence) =>
  narration.some((word) => word.class === "VERB" || word.class === "AUX");

/** How some sentences are told. Where they give no sign, it is in the third person and the past. */
export function narrationOf(sentences: Sentence[]): Narration {
  const narrated = sentences.filter(isNarrated);
  const share = (...pronouns: string[]) =>
    narrated.filter((one) => speaksAs(one, ...pronouns)).length / (narrated.length || 1);
  // One "I" among several sentences of "he" is a slip or a thought.
  const slips = narrated.length > 4 && share("he", "she") >= SHARE.second ? 1.5 / narrated.length : 0;
  const isFirst = share("I") >= Math.max(SHARE.first, slips) || share("we") >= SHARE.second;
  const tenses = narrated.flatMap(tensesOf);
  return {
    person: isFirst ? "first" : share("you") >= SHARE.second ? "second" : "third",
    tense: 2 * tenses.filter((tense) => tense === "present").length > tenses.length ? "present" : "past",
  };
}
