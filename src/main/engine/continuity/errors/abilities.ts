/** Someone doing what they were said to be unable to. */
import { distinct, grouped } from "../../../../shared/lists";
import { capitalised } from "../../bible";
import { numberOf } from "../../book";
import { NARRATOR, spelledOut } from "../../reader";
import { type Act, actsIn, wordsOfAct } from "../acts";
import { ELAPSES, isDated, isFramed, TIME_PASSES } from "../frames";
import { anyHas, type Narrative } from "../narrative";
import { nameIn, type Side, subjectOf, type Suspect, type Told } from "../suspect";

const LEARNT =
  /\b(learn|teach|lesson|practi[sc]e|tutor|school|class|instructor|cure|operation|surgery|heal|recover|hearing aid|braille|pretend|feign|secret|first time|at last|somehow|miracle)\b/;

/** Time alone gives nobody these. */
const FACULTIES = /^(see|hear|speak|walk)$/;
/** How many sentences after a denial are asked whether they show the skill in other words. */
const ASKED = 12;

function suspectOf(narrative: Narrative, denial: Told, act: Act, later: Side): Suspect[] {
  const skill = denial.trait.aspect.replace(/^can /, "");
  const matter = `\\b(${skill.toLowerCase().replace(/^(speak|play the) |[^\p{L} ]/gu, "")}|lesson|cure|operation)`;
  const lines = narrative.explaining(denial, act, denial.holder, new RegExp(matter));
  const hasTime = narrative.isNear(denial, act) && anyHas(lines, FACULTIES.test(skill) ? ELAPSES : TIME_PASSES);
  if (hasTime || anyHas(lines, LEARNT) || isFramed(narrative, act)) return [];
  const message = `${capitalised(nameIn(denial))} cannot ${skill}, but later ${wordsOfAct(act)}.`;
  return [{ kind: "ability", key: denial.trait.aspect, about: denial.holder, message, earlier: denial, later }];
}

/** "Took the wheel and got them home" is driving, though no verb says so. */
function guessesAfter(narrative: Narrative, denial: Told): Suspect[] {
  const skill = denial.trait.aspect.replace(/^can /, "");
  const acts = narrative.around(denial, 0, ASKED).slice(1).flatMap(actsIn);
  const own = acts.filter(({ scene, actor }) => narrative.book.who(scene, actor.entity) === denial.holder);
  return distinct(FACULTIES.test(skill) || !denial.holder ? [] : own, ({ sentence }) => sentence).flatMap((act) => {
    const doer = act.actor.entity.id === NARRATOR.id ? "I" : capitalised(nameIn(denial));
    const follows: Suspect["follows"] = [[spelledOut(act.sentence), `${doer} did ${skill}.`]];
    return suspectOf(narrative, denial, act, { ...act, word: act.event.clause }).map((one) => ({
      ...one,
      follows,
      isGuess: true,
    }));
  });
}

export function deniedAbilities(narrative: Narrative): Suspect[] {
  const abilities = narrative.told.filter(({ trait }) => trait.kind === "ability");
  return grouped(abilities, (told) => `${subjectOf(told)}|${told.trait.aspect}`).flatMap((group): Suspect[] => {
    const denial = group.find(({ trait }) => trait.value === "no");
    if (!denial) return [];
    const { text } = denial.sentence;
    if (/\bcould\b/.test(text) && !/\bnever\b/.test(text) && isDated(denial, denial.trait.word)) return [];
    for (const later of group.filter((one) => one.trait.value === "yes" && numberOf(one) > numberOf(denial))) {
      const act = actsIn(later).find(({ event }) => event.clause === later.trait.word);
      if (act && !later.own && narrative.areOfOne(denial, later) && !isFramed(narrative, later))
        return suspectOf(narrative, denial, act, later);
    }
    return guessesAfter(narrative, denial);
  });
}
