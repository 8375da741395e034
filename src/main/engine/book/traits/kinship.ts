/** Who is what to whom. A tie's aspect is "kin", and its value says what the holder is to the other. */
import { childOf, childrenOf, inSlot, markerOf, subjectIn, type Word } from "../../reader";
import type { Role } from "./roles";
import { type Gleaning, isPerson, type Trait } from "./trait";

const TIES = {
  parent: "father mother dad mum mom papa mama mamma parent",
  child: "son daughter child",
  sibling: "brother sister sibling twin",
  spouse: "husband wife spouse widow widower bride",
  grandparent: "grandfather grandmother grandpa grandma granny grandparent",
  grandchild: "grandson granddaughter grandchild",
  uncle: "uncle aunt auntie",
  nephew: "nephew niece",
  cousin: "cousin",
  betrothed: "fiancé fiancée fiance fiancee",
  other: "stepfather stepmother stepson stepdaughter stepbrother stepsister godfather godmother godson goddaughter",
};
export type Tie = keyof typeof TIES;

const TIE_OF = new Map(
  Object.entries(TIES).flatMap(([tie, nouns]) => nouns.split(" ").map((noun) => [noun, tie as Tie])),
);
const OPPOSITES: [Tie, Tie][] = [
  ["parent", "child"],
  ["grandparent", "grandchild"],
  ["uncle", "nephew"],
];

export const tieOf = (noun: string) => TIE_OF.get(noun);

/** The plain noun for a tie, which each list has first for a man and second for a woman. */
export function nounFor(tie: Tie, pronoun: string): string | undefined {
  const [his, hers = his] = TIES[tie].split(" ");
  return tie === "other" ? undefined : pronoun === "he" ? his : pronoun === "she" ? hers : tie;
}

/** What the other is to the holder. */
export const inverseOf = (tie: Tie) => OPPOSITES.find((pair) => pair.includes(tie))?.find((one) => one !== tie) ?? tie;

const PLACES = new Map(
  Object.entries({
    eldest: "eldest",
    oldest: "eldest",
    firstborn: "eldest",
    youngest: "youngest",
    middle: "middle",
    only: "only",
  }),
);
const SENIORITY = /^(?:(elder|older|big|eldest|oldest)|younger|little|baby|kid|youngest)$/;

/** "Sister-in-law" and "half-brother" are not the ties that their nouns say. */
const isHyphenated = (noun: Word, words: Word[]) =>
  words[noun.index + 1]?.text === "-" || words[noun.index - 1]?.text === "-";

function tie(gleaning: Gleaning, { holder, noun, isStated }: Role): Trait[] {
  const { words } = gleaning.sentence;
  const isTitle = noun.relation === "compound" && noun.head;
  const other = gleaning.possessorOf(noun) ?? (isTitle ? gleaning.possessorOf(isTitle) : undefined);
  if (!tieOf(noun.lemma) || !other || !isPerson(other.entity) || other.entity.id === holder.entity.id) return [];
  if (isHyphenated(noun, words) || (holder.entity.kind !== "character" && noun.tag !== "NNS")) return [];
  const rank = childrenOf(noun, "amod", "compound").find(({ lower }) => SENIORITY.test(lower));
  const common = { kind: "kin", holder, other, word: noun } as const;
  const traits: Trait[] = [
    {
      ...common,
      aspect: isStated || holder.entity.named ? "kin" : "has kin",
      value: noun.lemma,
      text: `Is {}’s ${noun.lemma}`,
    },
  ];
  if (rank && tieOf(noun.lemma) === "sibling") {
    const value = SENIORITY.exec(rank.lower)![1] ? "older" : "younger";
    traits.push({ ...common, aspect: "seniority", value, text: `Is ${value} than {}`, word: rank });
  }
  return traits;
}

/** "The youngest of four", "an only child", "an orphan". */
function placeInFamily(gleaning: Gleaning, { holder, noun, isStated }: Role): Trait[] {
  if (!isStated || !isPerson(holder.entity)) return [];
  const kin = (aspect: string, value: string, text: string, word = noun): Trait[] => [
    { kind: "kin", aspect, value, text, holder, word },
  ];
  if (noun.lemma === "orphan") return kin("lacks", "parent", "Is an orphan");
  if (/^(bachelor|spinster|unmarried)$/.test(noun.lemma)) return kin("lacks", "spouse", "Is unmarried");
  if (noun.lemma === "childless") return kin("lacks", "child", "Is childless");
  const isChild = ["child", "sibling"].includes(tieOf(noun.lemma) ?? "");
  const word = isChild ? childrenOf(noun, "amod", "compound").find(({ lower }) => PLACES.has(lower)) : noun;
  const value = word && PLACES.get(word.lower);
  const among = childrenOf(noun, "nmod", "obl").find((one) => /^(of|in)$/.test(markerOf(one)));
  if (
    !value ||
    (!isChild && among?.class === "NOUN" && !tieOf(among.lemma) && !/^(family|boy|girl)$/.test(among.lemma))
  )
    return [];
  if (value === "only") return noun.lemma === "child" ? kin("lacks", "sibling", "Is an only child", word) : [];
  return kin("place in family", value, `Is the ${value} ${isChild ? noun.lemma : "child"}`, word);
}

/** "Two years older than Nell." */
function olderThan(gleaning: Gleaning, { holder, noun, isStated }: Role): Trait[] {
  const than = [noun, ...noun.children]
    .flatMap((word) => childrenOf(word, "obl", "nmod"))
    .find((one) => markerOf(one) === "than");
  const other = isStated && /^(older|younger)$/.test(noun.lower) && gleaning.mentionAt(than);
  if (!other || !isPerson(other.entity) || !isPerson(holder.entity)) return [];
  return [
    {
      kind: "kin",
      aspect: "seniority",
      value: noun.lower,
      text: `Is ${noun.lower} than {}`,
      holder,
      other,
      word: noun,
    },
  ];
}

/** "Had no brothers", "never married". */
function lacking(gleaning: Gleaning): Trait[] {
  return gleaning.events("negated").flatMap((event) => {
    const isNever = childrenOf(event.clause, "advmod").some(({ lower }) => lower === "never");
    const lacked =
      /^(have|father|bear)$/.test(event.verb) && childOf(event.clause, "advmod", "cc")?.lower !== "neither"
        ? inSlot(event, "object")
            .filter(({ word }) => !childOf(word, "amod", "acl", "acl:relcl"))
            .map(({ lemma }) => lemma)
        : [];
    const nouns =
      event.verb === "marry" && isNever && event.participants.length === 1 ? ["spouse"] : lacked.filter(tieOf);
    return gleaning.in(event, "subject").flatMap((holder) =>
      nouns.map((value): Trait => ({
        kind: "kin",
        aspect: "lacks",
        value,
        text: `Has no ${value}`,
        holder,
        word: event.clause,
      })),
    );
  });
}

/** "Ana was married to Bo." */
function marriages(gleaning: Gleaning): Trait[] {
  return gleaning.sentence.words.flatMap((word): Trait[] => {
    const isSo = word.lower === "married" && word.relation === "root" && !childOf(word, "advmod", "aux");
    const holder = isSo && gleaning.mentionAt(subjectIn(word));
    const other = gleaning.mentionAt(childrenOf(word, "obl").find((one) => markerOf(one) === "to"));
    return holder && isPerson(holder.entity) && other?.form === "name"
      ? [{ kind: "kin", aspect: "kin", value: "spouse", text: "Is married to {}", holder, other, word }]
      : [];
  });
}

export function kinshipIn(gleaning: Gleaning, roles: Role[]): Trait[] {
  return [
    ...roles.flatMap((role) => [
      ...tie(gleaning, role),
      ...placeInFamily(gleaning, role),
      ...olderThan(gleaning, role),
    ]),
    ...marriages(gleaning),
    ...lacking(gleaning),
  ];
}
