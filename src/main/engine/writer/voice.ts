import { childOf, pronounOf, type Sentence } from "../reader";

export type Tense = "past" | "present";

/** How the story is told, which new sentences must keep to. */
export interface Voice {
  tense: Tense | undefined;
  firstPerson: boolean;
  secondPerson: boolean;
  curlyQuotes: boolean;
  /** Every word that the story and its goals have used, in lower case. A name outside them is a stranger. */
  words: ReadonlySet<string>;
}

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

export const speaksAs = ({ narration }: Sentence, ...pronouns: string[]) =>
  narration.some((word) => pronouns.includes(pronounOf(word) ?? ""));

const RECENT_SENTENCES = 30;

export function voiceOf(story: Sentence[], goals: Sentence[]): Voice {
  const recent = story.slice(-RECENT_SENTENCES);
  const tenses = recent.flatMap(tensesOf);
  const present = tenses.filter((tense) => tense === "present").length;
  const told = [...recent, ...goals];
  return {
    tense:
      story.length === 0 ? "past" : tenses.length === 0 ? undefined : 2 * present > tenses.length ? "present" : "past",
    firstPerson: told.some((sentence) => speaksAs(sentence, "I", "we")),
    secondPerson: told.some((sentence) => speaksAs(sentence, "you")),
    curlyQuotes: told.some(({ text }) => /[“”‘’]/.test(text)),
    words: new Set([...story, ...goals].flatMap(({ words }) => words.map(({ lower }) => lower))),
  };
}
