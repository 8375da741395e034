/** How another telling is asked for. The piece comes last, so that all the pieces of a passage share the rest. */

export interface Manner {
  length?: "shorter" | "longer";
  /** In the writer's own words, such as “colder”. */
  instruction?: string;
  avoid?: string[];
}

const LENGTHS = { shorter: "in fewer words", longer: "in more words, at a slower pace" };
/** In characters: how much of what comes before is shown, for its voice and its people. */
const CONTEXT = 600;

export function requestFor(piece: string, before: string, { length, instruction, avoid = [] }: Manner): string {
  const ways = [length && LENGTHS[length], instruction].filter(Boolean).join("; ");
  const context = before.slice(-CONTEXT).trim();
  return [
    context && `A novel has come this far:\n${context}`,
    "Rewrite the passage below as its author asks. It must mean exactly the same: keep every fact, name, number, " +
      "denial and doubt, and add none. Speech stays speech. Answer with the new passage and nothing else.",
    avoid.length > 0 && `Never use these words: ${avoid.join(", ")}`,
    `The author asks: ${ways}`,
    `Passage: ${piece}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}
