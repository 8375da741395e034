/** Someone doing what they were said to be unable to. */
import { grouped } from "../../../../shared/lists";
import { capitalised, numberOf } from "../../bible";
import { actsIn, wordsOfAct } from "../acts";
import { isDated, isFramed, TIME_PASSES } from "../frames";
import { anyHas, type Record } from "../record";
import { nameIn, subjectOf, type Suspect } from "../suspect";

const LEARNT =
  /\b(learn|teach|lesson|practi[sc]e|tutor|school|class|instructor|cure|operation|surgery|heal|recover|hearing aid|braille|pretend|feign|secret|first time|at last|somehow|miracle)\b/;

export function deniedAbilities(record: Record): Suspect[] {
  const abilities = record.told.filter(({ trait }) => trait.kind === "ability");
  return grouped(abilities, (told) => `${subjectOf(told)}|${told.trait.aspect}`).flatMap((group): Suspect[] => {
    const denial = group.find(({ trait }) => trait.value === "no");
    if (!denial) return [];
    const skill = denial.trait.aspect.replace(/^can /, "");
    const isPassing =
      /\bcould\b/.test(denial.sentence.text) &&
      !/\bnever\b/.test(denial.sentence.text) &&
      isDated(denial, denial.trait.word);
    for (const later of group.filter(
      (one) => one.trait.value === "yes" && numberOf(one) > numberOf(denial) && !one.own,
    )) {
      const act = actsIn(later).find(({ event }) => event.clause === later.trait.word);
      if (!act || isPassing || !record.areOfOne(denial, later) || isFramed(record, later)) continue;
      const lines = record.explaining(
        denial,
        later,
        later.holder,
        new RegExp(`\\b(${skill.toLowerCase().replace(/^(speak|play the) |[^\p{L} ]/gu, "")}|lesson|cure|operation)`),
      );
      if (anyHas(lines, LEARNT) || (record.isNear(denial, later) && anyHas(lines, TIME_PASSES))) return [];
      const message = `${capitalised(nameIn(denial))} cannot ${skill}, but later ${wordsOfAct(act)}.`;
      return [{ kind: "ability", key: denial.trait.aspect, about: denial.holder, message, earlier: denial, later }];
    }
    return [];
  });
}
