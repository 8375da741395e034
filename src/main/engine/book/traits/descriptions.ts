import { childOf, childrenOf, conjunctsOf, inSlot, markerOf, type Mention, type Word } from "../../reader";
import { type Gleaning, isLikened } from "./trait";

/** A word that says what a mention is like. */
export interface Description {
  of: Mention;
  word: Word;
}

const spread = (words: Word[]) => words.flatMap(conjunctsOf);

/** "A round slab of white marble" has "round", "marble" and "white". */
function describing(noun: Word): Word[] {
  const isStuff = (one: Word) => markerOf(one) === "of" && !childOf(one, "det", "nmod:poss");
  const own = spread([...childrenOf(noun, "amod", "compound"), ...childrenOf(noun, "nmod").filter(isStuff)]);
  const after = childrenOf(noun, "appos", "acl", "conj").filter((one) => one.class === "ADJ" && !childOf(one, "cop"));
  return [
    ...own,
    ...spread(after),
    ...own.filter((one) => one.class === "NOUN").flatMap((one) => childrenOf(one, "amod")),
  ];
}

/** What a sentence says each thing is like, by the words before its noun and by those after "was". */
export function descriptionsIn(gleaning: Gleaning): Description[] {
  const before = gleaning.sentence.mentions.flatMap((of) => {
    const isGiven =
      /^(the|this|that)$/.test(childOf(of.word, "det")?.lower ?? "") ||
      childOf(of.word, "nmod:poss") ||
      of.form === "name";
    const isSo = isGiven || (gleaning.eventOver(of.word)?.status ?? "true") === "true";
    return isSo && !isLikened(of.word) ? describing(of.word).map((word) => ({ of, word })) : [];
  });
  const after = gleaning.events().flatMap((event) => {
    const isMaking = /^(make|build|carve|cast|weave|forge|paint)$/.test(event.verb) && event.clause.tag === "VBN";
    if (event.verb !== "be" && !isMaking) return [];
    const said = isMaking
      ? [
          ...childrenOf(event.clause, "xcomp"),
          ...childrenOf(event.clause, "obl").filter((one) => /\b(of|from)$/.test(markerOf(one))),
        ]
      : inSlot(event, "complement").flatMap(({ word, preposition }) => (/^(of)?$/.test(preposition) ? [word] : []));
    const words = spread(said).flatMap((word) => [word, ...describing(word)]);
    return gleaning.in(event, isMaking ? "object" : "subject").flatMap((of) => words.map((word) => ({ of, word })));
  });
  return [...before, ...after];
}
