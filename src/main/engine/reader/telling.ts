import { pronounOf } from "./entities/agreement";
import { childOf } from "./parsing/word";
import type { Sentence } from "./world";

export type Tense = "past" | "present";

/** The tenses of a sentence's main clauses, outside its quotations. */
export function tensesOf({ events, narration }: Sentence): Tense[] {
  const main = events.filter(
    ({ clause }) => ["root", "conj", "parataxis"].includes(clause.relation) && narration.includes(clause),
  );
  return main.flatMap(({ clause }): Tense[] => {
    const { tag } = childOf(clause, "aux", "aux:pass", "cop") ?? clause;
    return tag === "VBD" ? ["past"] : tag === "VBZ" || tag === "VBP" ? ["present"] : [];
  });
}

/** Whether the narration uses one of these pronouns. */
export const speaksAs = ({ narration }: Sentence, ...pronouns: string[]) =>
  narration.some((word) => pronouns.includes(pronounOf(word) ?? ""));
