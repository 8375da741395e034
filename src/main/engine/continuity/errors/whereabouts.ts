/** Someone in two places, where the story gives no dates to count by. */
import { distinct, grouped } from "../../../../shared/lists";
import { capitalised, uncapitalised, wordingOf } from "../../bible";
import { numberOf } from "../../book";
import { childOf, childrenOf, clauseOver, spanOf } from "../../reader";
import { wordsOfAct } from "../acts";
import type { Narrative } from "../narrative";
import { nameIn, type Suspect, type Told } from "../suspect";

/** So many of someone's next acts in the scene are put to the judge. */
const ASKED = 2;

/** The named occasion that a sentence is about: "on the night of the ball". */
function occasionOf({ book }: Narrative, { trait, sentence }: Told): string | undefined {
  const clause = clauseOver(sentence, trait.word);
  const times = [...childrenOf(clause, "obl", "obl:unmarked", "nmod", "obj"), ...childrenOf(trait.word, "nmod")];
  const time = times.find((word) => book.lexicon.isIn(word.lemma, "n", ["time"]) && childOf(word, "nmod", "acl:relcl"));
  if (!time) return undefined;
  const { start, end } = spanOf(
    time,
    ({ relation, index }) => relation === "case" || (relation !== "det" && index < time.index),
  );
  return sentence.text.slice(start, end).toLowerCase();
}

function seenElsewhere(narrative: Narrative, away: Told): Suspect[] {
  const acts = narrative
    .actsOf(away.holder, away)
    .filter((act) => act.scene === away.scene && narrative.isNear(away, act) && numberOf(act) > numberOf(away) + 1);
  const absence = `${capitalised(nameIn(away))} ${uncapitalised(wordingOf(away))}`;
  return distinct(acts, ({ sentence }) => sentence)
    .slice(0, ASKED)
    .filter(({ actor }) => actor.form !== "pronoun")
    .map((act) => ({
      kind: "whereabouts",
      key: `away|${away.trait.value}`,
      about: away.holder,
      message: `${absence}, but with no journey back ${wordsOfAct(act)}, somewhere else.`,
      earlier: away,
      later: { ...act, word: act.event.clause },
      ground: "matter",
    }));
}

function inBoth(narrative: Narrative, earlier: Told, later: Told, ground: Suspect["ground"]): Suspect[] {
  const [here, there] = [earlier.trait.value, later.trait.value];
  const areNamed = [earlier, later].every(
    ({ trait: { other } }) => other?.form === "name" && !childOf(other.word, "det"),
  );
  const areApart = areNamed && earlier.other !== later.other && narrative.book.lexicon.areApart(here, there);
  if (!areApart || later.trait.isJourney || numberOf(later) <= numberOf(earlier)) return [];
  return [
    {
      kind: "whereabouts",
      key: ["both", ...[here, there].sort()].join("|"),
      about: later.holder,
      message: `${capitalised(nameIn(later))} is in ${here} and in ${there} at the same time.`,
      earlier,
      later,
      ground,
      isGuess: !narrative.areOfOne(earlier, later),
    },
  ];
}

const inTurn = (group: Told[]) => group.slice(1).map((later, index) => [group[index]!, later] as const);

export function inTwoPlaces(narrative: Narrative): Suspect[] {
  const stays = narrative.told.filter(
    ({ trait, holder, scene, own }) => trait.aspect === "whereabouts" && holder && !scene.mode && !own,
  );
  const dated = stays.filter((told) => occasionOf(narrative, told));
  const onOneOccasion = grouped(dated, (told) => `${told.holder!.id}|${occasionOf(narrative, told)}`).flatMap(inTurn);
  const running = grouped(stays, ({ holder }) => holder!.id).flatMap(inTurn);
  return [
    ...onOneOccasion.flatMap((pair) => inBoth(narrative, ...pair, "exact")),
    ...running.flatMap((pair) => (narrative.isNear(...pair) ? inBoth(narrative, ...pair, "matter") : [])),
    ...stays.flatMap((away) => seenElsewhere(narrative, away)),
  ];
}
