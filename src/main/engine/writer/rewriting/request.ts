/** How another telling is asked for. The piece comes last, so that all the pieces of a passage share the rest. */
import type { Task } from "../author";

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

const EXAMPLES = [
  {
    longer: "He was not able to find the way that led to the mill.",
    shorter: "He could not find the way to the mill.",
  },
  { longer: "It was a tall man who came and opened the gate for us.", shorter: "A tall man opened the gate for us." },
  { longer: "Rosa had, it seemed, gone and lost the ring.", shorter: "Rosa seemed to have lost the ring." },
  { longer: "They did not often have a meal at the inn.", shorter: "They seldom ate at the inn." },
];

/** A small writer follows a pattern better than a request, so its answer begins with some examples of the length. */
export function patternFor(piece: string, manner: Manner): Pick<Task, "request" | "begun"> {
  const { length, instruction } = manner;
  if (!length || instruction) return { request: requestFor(piece, "", manner) };
  const pairOf = (given: string, told: string) => `Sentence: ${given}\nThe same, ${length}:${told}`;
  const from = length === "shorter" ? "longer" : "shorter";
  const shown = EXAMPLES.map((example) => pairOf(example[from], ` ${example[length]}`));
  return { request: `Say each sentence again, ${LENGTHS[length]}.`, begun: [...shown, pairOf(piece, "")].join("\n\n") };
}
