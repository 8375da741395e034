/** One person or thing, described in two ways that cannot both hold. */
import { grouped } from "../../../../shared/lists";
import { capitalised, uncapitalised, wordingOf } from "../../bible";
import { childOf, type Mention } from "../../reader";
import type { Narrative } from "../narrative";
import { nameIn, subjectOf, type Suspect, type Told } from "../suspect";

/** So many years may go by unremarked. */
const AGEING = 2;

const isOfThing = ({ trait: { holder } }: Told) =>
  holder.entity.kind !== "character" || (holder.entity.animal && !holder.entity.named);
const nounOf = ({ entity, form, word }: Mention) =>
  entity.named || form === "pronoun" ? entity.key.replace(/^.*[ :]/, "") : word.lemma + (entity.plural ? "+" : "");
/** A thing is known by its noun, even where that is a maker's name: "a Ford", "our Ford". */
const isKnownByNoun = (told: Told) => isOfThing(told) && (!told.holder?.isNamed || told.holder.kind === "thing");

function differ(narrative: Narrative, earlier: Told, later: Told): boolean {
  const { lexicon } = narrative.book;
  const [{ aspect, value: ours }, { value: theirs }] = [earlier.trait, later.trait];
  if (/^(material|trade|breed)$/.test(aspect)) return !lexicon.overlap(ours, theirs);
  if (/^(home|birthplace)$/.test(aspect))
    return (!earlier.other || earlier.other !== later.other) && lexicon.areApart(ours, theirs);
  if (aspect !== "age") return !ours.split(" ").some((value) => theirs.split(" ").includes(value));
  // Story time counts the book's own ages. It knows nothing of one from the writer's entry.
  const gain = Number(theirs) - Number(ours);
  return earlier.scene.place < 0 && (gain < -1 || gain > AGEING);
}

/** "The red door" and "the blue door" are two doors. Far apart, a thing is the same only by its name or its owner. */
function isSameThing(narrative: Narrative, earlier: Told, later: Told): boolean {
  const [first, second] = [earlier.trait.holder, later.trait.holder];
  if (earlier.scene.place < 0 || (first.entity.named && (first.entity.kind !== "thing" || !first.entity.owner)))
    return true;
  const ownerIn = ({ scene }: Told, { entity }: Mention) =>
    entity.owner && (narrative.book.who(scene, entity.owner) ?? entity.owner.key);
  const [ours, theirs] = [ownerIn(earlier, first), ownerIn(later, second)];
  const isNew = !childOf(second.word, "cop") && /^(an?|another|some)$/.test(childOf(second.word, "det")?.lower ?? "");
  const isPickedOut = childOf(first.word, "det")?.lower === "the" && earlier.trait.word.index < first.word.index;
  if (isNew || (ours && theirs && ours !== theirs) || (isPickedOut && !ours) || first.entity.plural) return false;
  const isWorn = narrative.book.lexicon.isA(first.word.lemma, "n", "clothing");
  return narrative.isNear(earlier, later) || (!isWorn && ours !== undefined && ours === theirs);
}

function suspectOf(narrative: Narrative, earlier: Told, later: Told): Suspect {
  const { aspect, kind, holder } = later.trait;
  const noun = holder.form === "noun" ? holder.word.lower : holder.entity.name;
  const name = isOfThing(later) && !later.holder?.isNamed ? `the ${noun}` : nameIn(later);
  const [was, is] = [earlier, later].map((one) => uncapitalised(wordingOf(one)));
  return {
    kind: kind === "kin" ? "kinship" : kind === "whereabouts" ? kind : "attribute",
    key: [aspect, ...[earlier.trait.value, later.trait.value].sort()].join("|"),
    about: later.holder,
    message: `${capitalised(name)} ${was}, but later ${is}.`,
    earlier,
    later,
    ground: "facts",
    isGuess: !isOfThing(later) && !narrative.areOfOne(earlier, later),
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
      return later.own || (isOfThing(later) && !isSameThing(narrative, since, later))
        ? []
        : [suspectOf(narrative, since, later)];
    });
  });
}
