import { childOf, childrenOf, markerOf, type Word } from "../reader";

const isPerfect = (clause: Word): boolean =>
  childrenOf(clause, "aux").some(({ lemma }) => lemma === "have") ||
  (clause.relation === "conj" && clause.tag === "VBN" && isPerfect(clause.head!));

/** Whether its grammar puts a clause before the story's present: "had been", "used to", "until the war". */
export const isBygone = (clause: Word) =>
  isPerfect(clause) ||
  (clause.relation === "xcomp" && clause.head?.lower === "used") ||
  (childOf(clause, "cop") !== undefined && clause.children.some((one) => /^(until|till)$/.test(markerOf(one))));
