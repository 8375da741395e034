/** Someone doing what they were said to be unable to. */
import { distinct, grouped } from "../../../../shared/lists";
import { capitalised } from "../../bible";
import { numberOf } from "../../book";
import { type Act, actsIn, wordsOfAct } from "../acts";
import type { Narrative } from "../narrative";
import { nameIn, subjectOf, type Suspect, type Told } from "../suspect";

/** So many of someone's next acts are put to the judge, for "took the wheel" is driving though no verb says so. */
const ASKED = 6;

function suspectOf(denial: Told, act: Act, ground: Suspect["ground"]): Suspect {
  const { aspect } = denial.trait;
  return {
    kind: "ability",
    key: aspect,
    about: denial.holder,
    message: `${capitalised(nameIn(denial))} cannot ${aspect.replace(/^can /, "")}, but later ${wordsOfAct(act)}.`,
    earlier: denial,
    later: { ...act, word: act.event.clause },
    ground,
  };
}

export function deniedAbilities(narrative: Narrative): Suspect[] {
  const abilities = narrative.told.filter(({ trait }) => trait.kind === "ability");
  return grouped(abilities, (told) => `${subjectOf(told)}|${told.trait.aspect}`).flatMap((group): Suspect[] => {
    const denial = group.find(({ trait }) => trait.value === "no");
    if (!denial) return [];
    const shown = group
      .filter((one) => one.trait.value === "yes" && numberOf(one) > numberOf(denial) && !one.own)
      .flatMap((later) =>
        actsIn(later)
          .filter(({ event }) => event.clause === later.trait.word)
          .map((act) => ({ ...suspectOf(denial, act, "facts"), later, isGuess: !narrative.areOfOne(denial, later) })),
      );
    const next = narrative.actsOf(denial.holder, denial).filter((act) => narrative.isNear(denial, act));
    const asked = distinct(next, ({ sentence }) => sentence).slice(0, ASKED);
    return [...shown.slice(0, ASKED), ...asked.map((act) => suspectOf(denial, act, "matter"))];
  });
}
