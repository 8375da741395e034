/** Family ties that conflict. */
import { groupBy, grouped } from "../../../../shared/lists";
import { capitalised, uncapitalised, wordingOf } from "../../bible";
import { inverseOf, numberOf, type Tie, tieOf, withArticle } from "../../book";
import { genderOf } from "../../reader";
import { actsIn } from "../acts";
import type { Narrative } from "../narrative";
import { nameIn, subjectOf, type Suspect, type Told } from "../suspect";

/** In a scene of fewer sentences than this there are too few people for a pronoun to go far astray. */
const SHORT_SCENE = 60;

const otherOf = ({ other, scene, trait }: Told) => other?.id ?? `${scene.id}#${trait.other?.entity.id}`;
const said = (told: Told) => `${nameIn(told)} ${uncapitalised(wordingOf(told))}`;

function suspect(narrative: Narrative, pair: [Told, Told], key: string, message?: string): Suspect[] {
  const [earlier, later] = pair.sort((a, b) => numberOf(a) - numberOf(b));
  const isSure = (told: Told) =>
    [told.trait.holder, told.trait.other].every((one) => !one || narrative.isPlain(told, one));
  if (later.own || earlier.sentence === later.sentence) return [];
  const isClose = narrative.isNear(earlier, later) && earlier.scene.length < SHORT_SCENE;
  return [
    {
      kind: "kinship",
      key,
      about: earlier.holder,
      message: message ?? `${capitalised(said(earlier))}, but later ${said(later)}.`,
      earlier,
      later,
      ground: "facts",
      isGuess: !isClose && !pair.every(isSure),
    },
  ];
}

/** What the one whose id comes first is to the other. */
function tieBetween(told: Told): Tie | "older" | "younger" {
  const isForward = subjectOf(told) < otherOf(told);
  if (told.trait.aspect === "seniority") return (told.trait.value === "older") === isForward ? "older" : "younger";
  return isForward ? tieOf(told.trait.value)! : inverseOf(tieOf(told.trait.value)!);
}

function twoTies(narrative: Narrative, ties: Told[]): Suspect[] {
  const keyOf = (told: Told) =>
    [told.trait.aspect === "seniority", ...[subjectOf(told), otherOf(told)].sort()].join("|");
  return grouped(ties, keyOf).flatMap((group) => {
    const sure = group.filter((told) => tieBetween(told) !== "other");
    const [first] = sure;
    const kinds = (later: Told) => [tieBetween(first!), tieBetween(later)].sort().join(" ");
    const isCourtship = (later: Told) =>
      /^(cousin spouse|betrothed cousin)$/.test(kinds(later)) ||
      (tieBetween(first!) === "betrothed" && tieBetween(later) === "spouse");
    const clashes = sure.filter((later) => tieBetween(later) !== tieBetween(first!) && !isCourtship(later));
    return clashes
      .flatMap((later) => suspect(narrative, [first!, later], `${kinds(later)}|${first!.trait.other!.entity.name}`))
      .slice(0, 1);
  });
}

/** Two named mothers, or two named husbands. */
function twoOfOne(narrative: Narrative, ties: Told[]): Suspect[] {
  const single = ties.filter(
    ({ trait, holder }) =>
      /^(mother|father|husband|wife)$/.test(trait.value) &&
      trait.aspect === "kin" &&
      holder?.isNamed &&
      trait.holder.form === "name",
  );
  return grouped(single, (told) => `${otherOf(told)}|${told.trait.value}`).flatMap(([first, ...rest]) => {
    const later = rest.find(({ holder }) => holder !== first!.holder);
    // "Mrs. Hale" may well be Ruth.
    const isByTitle =
      later &&
      [first!, later].filter(
        ({ holder }) => /^\p{L}+\.? /u.test(holder!.name) && genderOf([holder!.name.toLowerCase().split(/\.? /)[0]!]),
      ).length === 1;
    return later && !isByTitle
      ? suspect(narrative, [first!, later], `two|${later.trait.value}|${later.trait.other!.entity.name}`)
      : [];
  });
}

function relativeIn({ trait: { aspect, value, holder } }: Told): string {
  const noun = holder.form === "noun" ? holder.word.lemma : undefined;
  return aspect === "seniority" ? `${value} ${noun ?? "sibling"}` : (noun ?? value);
}

/** A relative that someone was said not to have: an only child's brother, the youngest's little sister. */
function unlookedFor(narrative: Narrative, ties: Told[]): Suspect[] {
  const byOwner = groupBy(ties, otherOf);
  return narrative.told.flatMap((lack) => {
    const { aspect, value } = lack.trait;
    if (aspect !== "lacks" && aspect !== "place in family") return [];
    const isDenied = ({ trait }: Told) => {
      if (aspect === "place in family")
        return trait.aspect === "seniority" && trait.value === { eldest: "older", youngest: "younger" }[value];
      const [ours, theirs] = [genderOf([value]), genderOf([trait.value])];
      return trait.aspect !== "seniority" && tieOf(trait.value) === tieOf(value) && (!ours || ours === theirs);
    };
    const isLiving = (told: Told) =>
      tieOf(value) !== "parent" || actsIn(told).some(({ actor }) => actor.word === told.trait.word);
    const found = (byOwner.get(subjectOf(lack)) ?? []).filter(
      (told) => isDenied(told) && isLiving(told) && (tieOf(value) !== "parent" || numberOf(told) > numberOf(lack)),
    );
    const messageFor = (told: Told) => `${capitalised(said(lack))}, but also has ${withArticle(relativeIn(told))}.`;
    return found
      .slice(0, 3)
      .flatMap((told) => suspect(narrative, [lack, told], `${aspect}|${value}`, messageFor(told)));
  });
}

export function conflictingKin(narrative: Narrative): Suspect[] {
  const ties = narrative.told.filter(({ trait }) => /^(kin|has kin|seniority)$/.test(trait.aspect));
  return [...twoTies(narrative, ties), ...twoOfOne(narrative, ties), ...unlookedFor(narrative, ties)];
}
