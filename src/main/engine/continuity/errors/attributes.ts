/** One person or thing, described in two ways that cannot both hold. */
import { grouped } from "../../../../shared/lists";
import { capitalised, uncapitalised, wordingOf } from "../../bible";
import { childOf, childrenOf, type Mention } from "../../reader";
import { comesToToday, isDated, isFramed, isLasting, TIME_PASSES, YEARS_PASS } from "../frames";
import { anyHas, lemmasOf, type Narrative } from "../narrative";
import { nameIn, subjectOf, type Suspect, type Told } from "../suspect";

const RECOLOURED =
  /\b(dye|bleach|henna|tint|rinse out|peroxide|wig|salon|hairdresser|barber|disguise|costume|paint\w*|respray|spray|repaint|varnish|brush|whitewash|stain|fade|soot|dust|mud|rust|blood|turn|go (grey|gray|white)|contact|lens|sunset|lamplight|firelight|neon|light)\b/;
const MOVED =
  /\b(move|remove|leave|settle|rent|buy|sell|other|second|new|now|both|also|summer|winter|weekend|half|part|rest)\b/;

/** For each aspect that can change: the cues of a change, and what must be spoken of for a far-off cue to count. */
const CHANGES: { aspect: RegExp; cue: RegExp; matter?: RegExp; withTime?: RegExp }[] = [
  {
    aspect: /^eyes$/,
    cue: /\b(contact|lens|glass eye|disguise|one eye|other eye|baby|newborn|turn|change|magic|spell)\b/,
    matter: /\b(eye|lens)\b/,
  },
  {
    aspect: /^(hair|beard)$/,
    cue: new RegExp(`${RECOLOURED.source}|\\b(shave|grow|razor|chemo\\w*)\\b`),
    matter: /\b(hair|dye|wig|beard|shave)\b/,
    withTime: TIME_PASSES,
  },
  { aspect: /^colour$/, cue: RECOLOURED, withTime: TIME_PASSES },
  {
    aspect: /^(material|shape|breed|number of storey)$/,
    cue: /\b(replace|rebuild|swap|new|veneer|cover|plate|add|extend|fake|turn out)\b/,
  },
  {
    aspect: /^(height|build)$/,
    cue: /\b(grow|shrink|diet|weight|starve|illness|ill|fatten|heel|stilt|beside|compare)\b/,
    matter: /\b(tall|thin|fat|weight|grow)\b/,
    withTime: TIME_PASSES,
  },
  {
    aspect: /^hurt | on /,
    cue: /\b(mirror|reflection|both|other|second|another|disguise)\b/,
    matter: /\b(scar|mole|birthmark|tattoo|wound|left (arm|leg)|right (arm|leg))\b/,
  },
  {
    aspect: /^hand$/,
    cue: /\b(mirror|reflection|injure|injury|break|sprain|sling|bandage|plaster|cast|force|teach|learn|ambidextrous|both|other|second|another|disguise|stroke)\b/,
    matter: /\b((left|right) (- )?(hand|arm|wrist)|ambidextrous|sling)/,
  },
  {
    aspect: /^trade$/,
    cue: /\b(retire|quit|resign|become|(train|study) (as|to|for|law|medicine)|retrain|qualify|job|hire|sack|career|pretend|pose|disguise|cover|also|too|now|promote|give up|by (night|day|trade)|spare time|weekend|evening)\b/,
    matter: /\b(job|work|trade|career|become|retire|profession)\b/,
    withTime: YEARS_PASS,
  },
  { aspect: /^home$/, cue: MOVED, matter: /\b(move|remove|settle|live|house|home)\b/, withTime: TIME_PASSES },
  {
    aspect: /^number of (child|son|daughter|brother|sister)$/,
    cue: /\b(bear|born|birth|baby|die|dead|lose|adopt|other|left|surviv\w+|at home)\b/,
    matter: /\b(child|son|daughter|brother|sister|baby)\b/,
    withTime: YEARS_PASS,
  },
];
const ANOTHER = /^(other|second|third|new|next|spare|another|different|old|best|first|last)$/;

const isOfThing = ({ trait: { holder } }: Told) =>
  holder.entity.kind !== "character" || (holder.entity.animal && !holder.entity.named);
const nounOf = ({ entity, form, word }: Mention) =>
  entity.named || form === "pronoun" ? entity.key.replace(/^.*[ :]/, "") : word.lemma + (entity.plural ? "+" : "");
/** A thing is known by its noun, even where that is a maker's name: "a Ford", "our Ford". */
const isKnownByNoun = (told: Told) => isOfThing(told) && (!told.holder?.isNamed || told.holder.kind === "thing");

function differ(
  narrative: Narrative,
  { trait: ours, other: here }: Told,
  { trait: theirs, other: there }: Told,
): boolean {
  const { lexicon } = narrative.book;
  if (/^(material|trade|breed)$/.test(ours.aspect)) return !lexicon.overlap(ours.value, theirs.value);
  if (/^(home|birthplace)$/.test(ours.aspect))
    return (!here || here !== there) && lexicon.areApart(ours.value, theirs.value);
  return !ours.value.split(" ").some((value) => theirs.value.split(" ").includes(value));
}

/** "The red door" and "the blue door" are two doors. Two mentions are of one thing only if the story has but one. */
function isSameThing(narrative: Narrative, earlier: Told, later: Told): boolean {
  const [first, second] = [earlier.trait.holder, later.trait.holder];
  if (earlier.scene.place < 0 || (first.entity.named && first.entity.kind !== "thing" && !childOf(first.word, "det")))
    return true;
  const ownerIn = ({ scene }: Told, { entity }: Mention) =>
    entity.owner && (narrative.book.who(scene, entity.owner) ?? entity.owner.key);
  const [ours, theirs] = [ownerIn(earlier, first), ownerIn(later, second)];
  const isNew = ({ word, form }: Mention) =>
    form !== "pronoun" &&
    !childOf(word, "cop") &&
    /^(an?|another|some|each|every)$/.test(childOf(word, "det")?.lower ?? "");
  const isPickedOut = childOf(first.word, "det")?.lower === "the" && earlier.trait.word.index < first.word.index;
  if (isNew(second) || (ours && theirs && ours !== theirs) || (isPickedOut && !ours) || first.entity.plural)
    return false;
  const isWorn = narrative.book.lexicon.isA(first.word.lemma, "n", "clothing");
  if (!narrative.isNear(earlier, later) && (isWorn || !ours || ours !== theirs)) return false;

  const lines = narrative.isNear(earlier, later)
    ? [...narrative.around(earlier, 10, 0), ...narrative.within(earlier, later), later]
    : [...narrative.within(earlier, later), later];
  const noun = first.entity.key.replace(/^.*[ :]/, "");
  const alike = lines.flatMap((line) =>
    line.sentence.mentions
      .filter(({ word }) => word.lemma === noun)
      .map((mention) => ({
        mention,
        isAfter: line.scene.first + line.sentence.index > earlier.scene.first + earlier.sentence.index,
      })),
  );
  return !alike.some(
    ({ mention, isAfter }) =>
      mention.entity.plural ||
      (isAfter &&
        (isNew(mention) ||
          childrenOf(mention.word, "amod", "det").some(({ lower }) => ANOTHER.test(lower) && lower !== "old"))),
  );
}

function hasAged(narrative: Narrative, earlier: Told, later: Told): boolean {
  const gain = Number(later.trait.value) - Number(earlier.trait.value);
  const isNear = narrative.isNear(earlier, later);
  if (gain < 0) return gain === -1 && !isNear;
  const passing = isNear ? YEARS_PASS : /\b(year|decade) (later|after|pass|go by)\b/;
  return gain <= (isNear ? 1 : 2) || anyHas([...narrative.within(earlier, later), later], passing);
}

function isChange(narrative: Narrative, earlier: Told, later: Told): boolean {
  const { aspect, value } = later.trait;
  const change = CHANGES.find((one) => one.aspect.test(aspect));
  // A colour that someone "had always" had is about to change.
  const stillHolds = (one: Told) =>
    one.own || (isLasting(one) && (/^(trade|home|height|build)$/.test(aspect) || one.trait.value === "none"));
  const isElsewhen = (one: Told) => Boolean(one.scene.mode) || (!stillHolds(one) && isDated(one, one.trait.word));
  const isAtAnotherTime = isElsewhen(earlier) || isElsewhen(later);
  // Whenever the first age was reached, nobody is younger afterwards.
  const isYounger = Number(value) < Number(earlier.trait.value) && !earlier.scene.mode;
  if (comesToToday(earlier, later)) return true;
  if (aspect === "age")
    return (
      (isYounger ? isElsewhen(later) : isAtAnotherTime) ||
      isFramed(narrative, earlier) ||
      isFramed(narrative, later) ||
      hasAged(narrative, earlier, later)
    );
  if (!change) return false;
  if (change.withTime && (isAtAnotherTime || isFramed(narrative, later))) return true;
  if (/^(hair|beard)$/.test(aspect) && /^(grey|white| )+$|^none$/.test(value) && earlier.scene !== later.scene)
    return true;
  const lines = narrative.explaining(earlier, later, later.holder, change.matter);
  const hasTime =
    narrative.isNear(earlier, later) &&
    change.withTime &&
    anyHas([...narrative.within(earlier, later), later], change.withTime);
  return Boolean(hasTime) || anyHas(lines, change.cue) || (aspect === "home" && MOVED.test(lemmasOf(earlier.sentence)));
}

function suspectOf(earlier: Told, later: Told): Suspect {
  const { aspect, kind, holder } = later.trait;
  const name =
    isOfThing(later) && !later.holder?.isNamed
      ? `the ${holder.form === "noun" ? holder.word.lower : holder.entity.name}`
      : nameIn(later);
  const [was, is] = [earlier, later].map((one) => uncapitalised(wordingOf(one))) as [string, string];
  return {
    kind: kind === "kin" ? "kinship" : kind === "whereabouts" ? kind : "attribute",
    key: [aspect, ...[earlier.trait.value, later.trait.value].sort()].join("|"),
    about: later.holder,
    message: `${capitalised(name)} ${was}, but later ${is}${aspect === "age" && Number(later.trait.value) > Number(earlier.trait.value) ? ", with no years gone by" : ""}.`,
    earlier,
    later,
    excludes: /^(trade|breed|material|shape)$/.test(aspect)
      ? [`${capitalised(name)} ${was}.`, `${capitalised(name)} ${is}.`]
      : undefined,
  };
}

export function changedAttributes(narrative: Narrative): Suspect[] {
  const single = narrative.told.filter(
    ({ trait }) =>
      /^(looks|age|trade)$/.test(trait.kind) || /^(home|birthplace|place in family|number of .*)$/.test(trait.aspect),
  );
  const keyOf = (told: Told) =>
    `${told.trait.aspect}|${isKnownByNoun(told) ? nounOf(told.trait.holder) : subjectOf(told)}`;
  return grouped(single, keyOf).flatMap((group) => {
    let [first, last] = [group[0]!, group[0]!];
    return group.slice(1).flatMap((later): Suspect[] => {
      const [since, before] = [differ(narrative, first, later) ? first : last, last];
      last = later;
      if (!differ(narrative, before, later) || before.sentence === later.sentence) return [];
      first = later;
      const isOne = isOfThing(later) ? isSameThing(narrative, since, later) : narrative.areOfOne(since, later);
      return isOne && !later.own && !isChange(narrative, before, later) ? [suspectOf(since, later)] : [];
    });
  });
}
