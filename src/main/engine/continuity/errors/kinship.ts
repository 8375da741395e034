/** Family ties that conflict. */
import { groupBy, grouped } from "../../../../shared/lists";
import { capitalised, uncapitalised, wordingOf } from "../../bible";
import { type BookSentence, inverseOf, numberOf, type Tie, tieOf, withArticle } from "../../book";
import { genderOf } from "../../reader";
import { actsIn } from "../acts";
import { isFramed, YEARS_PASS } from "../frames";
import { anyHas, type Narrative } from "../narrative";
import { nameIn, subjectOf, type Suspect, type Told } from "../suspect";

/** A tie has come to light, or is only by courtesy. */
const REDEFINED =
  /\b(adopt\w*|foster|step\w*(father|mother|brother|sister|son|daughter)|in - law|half( -)? (brother|sister)|truth|real|really|secret|reveal|confess|birth certificate|honorary|no relation|not related|blood|call (him|her|them)|pretend|pose|pass (\w+ )?off|convent|nun|monk|(holy|religious) order|union|comrade)\b/;
const MARRYING = /\b(marry|remarry|wed|wedding|marriage|divorce)\b/;
const BORN = /\b(bear|born|birth|baby|pregnant|newborn|cradle)\b/;
const FAMILY = /\b(father|mother|brother|sister|son|daughter|husband|wife|child|aunt|uncle|cousin|niece|nephew)\b/;
/** In a scene of fewer sentences than this there are too few people for a pronoun to go far astray. */
const SHORT_SCENE = 60;

const otherOf = ({ other, scene, trait }: Told) => other?.id ?? `${scene.id}#${trait.other?.entity.id}`;
const said = (told: Told) => `${nameIn(told)} ${uncapitalised(wordingOf(told))}`;

function suspect(narrative: Narrative, pair: [Told, Told], key: string, message?: string): Suspect[] {
  const [earlier, later] = pair.sort((a, b) => numberOf(a) - numberOf(b));
  const isSure = (told: Told) =>
    [told.trait.holder, told.trait.other].every((one) => !one || narrative.isPlain(told, one));
  if (
    later.own ||
    earlier.sentence === later.sentence ||
    !((narrative.isNear(earlier, later) && earlier.scene.length < SHORT_SCENE) || pair.every(isSure))
  )
    return [];
  const isOfBoth = ({ sentence }: BookSentence) =>
    narrative.isNear(earlier, later) || narrative.isAbout(later.other ?? later.holder, sentence);
  const lines = [earlier, ...narrative.explaining(earlier, later, earlier.holder, FAMILY).filter(isOfBoth)];
  // A wedding can make a cousin a wife, but it makes a wife nothing else.
  const isByMarriage = anyHas(
    lines,
    tieOf(earlier.trait.value) === "spouse" && earlier.trait.other ? /\bdivorce/ : MARRYING,
  );
  if (
    isByMarriage ||
    anyHas(lines, REDEFINED) ||
    isFramed(narrative, later, false) ||
    anyHas([earlier], /\b(until|till)\b/)
  )
    return [];
  return [
    {
      kind: "kinship",
      key,
      about: earlier.holder,
      message: message ?? `${capitalised(said(earlier))}, but later ${said(later)}.`,
      earlier,
      later,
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
    const isSuccessor =
      later &&
      tieOf(later.trait.value) === "spouse" &&
      anyHas(
        [first!, ...narrative.explaining(first!, later, first!.holder), later],
        /\b(die|dead|late|first|second|widow\w*|ex|former|leave)\b/,
      );
    // "Mrs. Hale" may well be Ruth.
    const isByTitle =
      later &&
      [first!, later].filter(
        ({ holder }) => /^\p{L}+\.? /u.test(holder!.name) && genderOf([holder!.name.toLowerCase().split(/\.? /)[0]!]),
      ).length === 1;
    return later && !isSuccessor && !isByTitle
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
    const couldCome = (told: Told) => {
      if (!/^(spouse|child)$/.test(tieOf(value) ?? "") && !(tieOf(value) === "sibling" || value === "youngest"))
        return false;
      const lines = numberOf(told) > numberOf(lack) ? narrative.explaining(lack, told, lack.holder, FAMILY) : [];
      return (
        anyHas(lines, BORN) ||
        (tieOf(value) !== "sibling" && (!narrative.isNear(lack, told) || anyHas(lines, YEARS_PASS)))
      );
    };
    const found = (byOwner.get(subjectOf(lack)) ?? []).filter(
      (told) => isDenied(told) && isLiving(told) && (tieOf(value) !== "parent" || numberOf(told) > numberOf(lack)),
    );
    const messageFor = (told: Told) => `${capitalised(said(lack))}, but also has ${withArticle(relativeIn(told))}.`;
    return found
      .slice(0, 3)
      .filter((told) => !couldCome(told))
      .flatMap((told) => suspect(narrative, [lack, told], `${aspect}|${value}`, messageFor(told)));
  });
}

export function conflictingKin(narrative: Narrative): Suspect[] {
  const ties = narrative.told.filter(({ trait }) => /^(kin|has kin|seniority)$/.test(trait.aspect));
  return [...twoTies(narrative, ties), ...twoOfOne(narrative, ties), ...unlookedFor(narrative, ties)];
}
