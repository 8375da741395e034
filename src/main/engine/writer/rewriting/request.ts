/** How another telling is asked for. The piece comes last, so that all the pieces of a passage share the rest. */
import type { Example, Task } from "../author";

export interface Manner {
  length?: "shorter" | "longer";
  /** In the writer's own words, such as “colder”. */
  instruction?: string;
  avoid?: string[];
  /** For a mere cut, after a bolder one has lost something. */
  isSlight?: boolean;
}

export const isMereCut = ({ length, instruction }: Manner) => length === "shorter" && !instruction;

const CUTS = {
  bold: "in fewer words, by cutting those that it does not need, and with no new ones",
  slight: "copy it exactly, but leave out the one or two words that add nothing",
};
const LENGTHS = { shorter: "in fewer words", longer: "in more words, at a slower pace" };
/** In characters: how much of what comes before is shown, for its voice and its people. */
const CONTEXT = 600;

export function requestFor(piece: string, before: string, manner: Manner): string {
  const { length, instruction, avoid = [] } = manner;
  const cut = manner.isSlight ? CUTS.slight : CUTS.bold;
  const ways = isMereCut(manner) ? cut : [length && LENGTHS[length], instruction].filter(Boolean).join("; ");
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

const IN_THE_SAME_WORDS = [
  { longer: "It was a tall man who came and opened the gate for us.", shorter: "A tall man opened the gate for us." },
  { longer: "Rosa had, it seemed, gone and lost the ring.", shorter: "Rosa seemed to have lost the ring." },
];
/** A longer telling needs new words, and a shorter one may have none. */
const EXAMPLES = {
  shorter: [
    {
      longer: "He could not find the way that led to the mill at all.",
      shorter: "He could not find the way to the mill.",
    },
    ...IN_THE_SAME_WORDS,
    { longer: "It was only very seldom that they ate at the inn.", shorter: "They very seldom ate at the inn." },
  ],
  longer: [
    {
      longer: "He was not able to find the way that led to the mill.",
      shorter: "He could not find the way to the mill.",
    },
    ...IN_THE_SAME_WORDS,
    { longer: "They did not often have a meal at the inn.", shorter: "They seldom ate at the inn." },
  ],
};

/** Left to itself, a large writer shortens by synonyms. */
export const turnsFor = (manner: Manner): Example[] =>
  (isMereCut(manner) ? EXAMPLES.shorter : []).map(({ longer, shorter }, turn) => ({
    request: turn === 0 ? requestFor(longer, "", { length: "shorter" }) : `Passage: ${longer}`,
    answer: shorter,
  }));

/** A small writer follows a pattern better than a request, so its answer begins with some examples of the length. */
export function patternFor(piece: string, manner: Manner): Pick<Task, "request" | "begun"> {
  const { length, instruction } = manner;
  if (!length || instruction) return { request: requestFor(piece, "", manner) };
  const pairOf = (given: string, told: string) => `Sentence: ${given}\nThe same, ${length}:${told}`;
  const from = length === "shorter" ? "longer" : "shorter";
  const shown = EXAMPLES[length].map((example) => pairOf(example[from], ` ${example[length]}`));
  return { request: `Say each sentence again, ${LENGTHS[length]}.`, begun: [...shown, pairOf(piece, "")].join("\n\n") };
}
