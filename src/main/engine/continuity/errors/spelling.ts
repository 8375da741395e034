/** A name that drifts: a newcomer, never introduced, whose name is nearly that of someone already there. */
import { distance } from "fastest-levenshtein";
import { at, best, sum } from "../../../../shared/lists";
import { dealingsOf } from "../../bible";
import { type BookSentence, file, isPetName, type Member, numberOf, remembered, type Scene } from "../../book";
import { childOf, type Mention, namedBy, namesClash, parseName } from "../../reader";
import { speakOf } from "../excuses";
import type { Narrative } from "../narrative";
import type { Suspect } from "../suspect";

/** A slip is used at most this share as often as the name, or a couple of times. */
const RARE = { share: 0.25, times: 3 };
/** Among more characters than this, two names that are merely alike are two people's. */
const FEW_NAMED = 4;
/** No slip is of more letters than this, unless so many at the start are right. None is looked for past so many of a word. */
const LETTERS = { wrong: 2, start: 5, read: 20 };

type Likeness = "a letter apart" | "alike" | undefined;

const undoubled = (word: string) => word.replace(/(.)\1/g, "$1");

function likenessOfWords(one: string, other: string): Likeness {
  const [apart, length] = [distance(one, other), Math.max(one.length, other.length)];
  const isPlural = `${one}s` === other || `${other}s` === one || `${one}es` === other || `${other}es` === one;
  if (apart === 0 || isPlural || length < 4) return undefined;
  if (length >= 4 * apart + 1 || (length > 5 && undoubled(one) === undoubled(other))) return "a letter apart";
  // A long name is remembered by its start: "Hallworth", "Hallwarde".
  const isSameStart = one.slice(0, LETTERS.start) === other.slice(0, LETTERS.start) && one.length === other.length;
  if (isSameStart && apart <= length / 3) return "a letter apart";
  const isAlike = one.slice(0, 3) === other.slice(0, 3) || apart <= (one[0] === other[0] ? 0.5 : 0.4) * length;
  return isAlike && !isPetName(one, other) ? "alike" : undefined;
}

function likenessOf(ours: string, theirs: string): Likeness {
  const [one, other] = [parseName(ours), parseName(theirs)];
  if (namesClash(one, other)) return undefined;
  const [own, others] = [
    one.parts.filter((part) => !other.parts.includes(part)),
    other.parts.filter((part) => !one.parts.includes(part)),
  ];
  // "Ann Hale" and "Amy Hale" are sisters, but "Ann Hale" and "Ann Hall" are a slip.
  const areKin = one.parts.length > 1 && one.parts.at(-1) === other.parts.at(-1);
  const found =
    own.length === 1
      ? others
          .map((part) => likenessOfWords(own[0]!, part))
          .filter(Boolean)
          .sort()[0]
      : undefined;
  return areKin && found === "alike" ? undefined : found;
}

const usesOf = remembered(({ names }: Member) => sum(names.values()));

const namings = remembered((member: Member, { book }: Narrative): (BookSentence & { mention: Mention })[] =>
  book
    .sentencesWith(member)
    .flatMap((line) =>
      line.sentence.mentions
        .filter((mention) => book.names(line.scene, mention, member))
        .map((mention) => ({ ...line, mention })),
    ),
);

/** The characters whom a scene calls by name. */
const namedIn = remembered(({ place, digest }: Scene, { book }: Narrative) => {
  const called = digest.census.named.filter(({ names, entity }) => names.length > 0 && entity.kind === "character");
  return new Set(called.map(({ key }) => book.cast.of(place, key)));
});

function drift(narrative: Narrative, slip: Member, known: Member, likeness: Likeness): Suspect[] {
  const [slips, names] = [namings(slip, narrative), namings(known, narrative)];
  const [later] = slips;
  const earlier = later && names.findLast((line) => numberOf(line) < numberOf(later));
  if (!later || !earlier) return [];
  const { word, quotation } = later.mention;
  const isCalled = /^(called|named)$/.test(later.sentence.words[word.index - 1]?.lower ?? "");
  // "Mrs. Hall, the cook" is nobody new if Mrs. Hale was the cook.
  const role = word.relation === "appos" ? word.head : childOf(word, "appos");
  const hasRole = ({ sentence }: BookSentence) => sentence.words.some(({ lemma }) => lemma === role?.lemma);
  const isNewRole = role && !(role.class === "NOUN" && narrative.sentencesWith(known).some(hasRole));
  const isIntroduced = isCalled || isNewRole || childOf(word, "cop") || namedBy(word);
  const meet =
    slips.some(({ sentence }) => names.some((one) => one.sentence === sentence)) ||
    dealingsOf(narrative.book, slip).some(({ between, scene, sentence }) => {
      const { speeches } = at(scene.sentences, sentence);
      return (
        between.includes(known) &&
        speeches.some(({ isTagged }) => isTagged) &&
        speeches.some(({ isAddressed }) => isAddressed)
      );
    });
  const gendersDiffer = slip.pronoun !== known.pronoun && ![slip.pronoun, known.pronoun].includes("they");
  // They are two people, or one whose name is being talked about.
  const isOnPurpose =
    speakOf(narrative.around(later, 1), "naming") ||
    (narrative.isNear(earlier, later) && speakOf([earlier, ...narrative.within(earlier, later)], "misnaming"));
  // "The Fates" are not "Mr. Bates".
  const oneHasArticle = !childOf(earlier.mention.word, "det") !== !childOf(word, "det") && slip.kind === "character";
  if (isIntroduced || meet || gendersDiffer || isOnPurpose || oneHasArticle) return [];
  if (likeness === "alike") {
    // Names that are merely alike are one person's only if the newcomer steps straight into the other's part.
    if (
      earlier.scene !== later.scene ||
      !narrative.isNear(earlier, later) ||
      quotation ||
      namedIn(later.scene, narrative).size > FEW_NAMED
    )
      return [];
  }
  const [was, is] = [earlier.mention.text, later.mention.text];
  // In speech alone, it may be how someone says it.
  const isGuess = slips.every(({ mention }) => mention.quotation > 0);
  const sides = { earlier: { ...earlier, word: earlier.mention.word }, later: { ...later, word } };
  return [
    {
      kind: "spelling",
      ground: "exact",
      isGuess,
      key: `spelling|${is}`,
      about: known,
      message: `“${was}” is later written “${is}”.`,
      ...sides,
    },
  ];
}

/** A word, and what is left of it with a letter or two taken out. Two words that are a letter or two apart share one of these. */
function remnantsOf(word: string): Set<string> {
  const remnants = new Set([word.slice(0, LETTERS.read)]);
  for (let taken = 0; taken < Math.min(LETTERS.wrong, Math.floor((word.length - 1) / 4)); taken++) {
    for (const remnant of [...remnants])
      for (let at = 0; at < remnant.length; at++) remnants.add(remnant.slice(0, at) + remnant.slice(at + 1));
  }
  return remnants.add(undoubled(word)).add(word.slice(0, LETTERS.start));
}

const partsOf = remembered((member: Member) => [
  ...new Set([...member.names.keys()].flatMap((name) => parseName(name).parts)),
]);

/** A slip keeps the first or the last two letters of some word of the name. */
const shareAnEnd = (one: Member, other: Member) =>
  partsOf(one).some((ours) =>
    partsOf(other).some((theirs) => ours[0] === theirs[0] || ours.endsWith(theirs.slice(-2))),
  );

function driftTo(narrative: Narrative, slip: Member, known: Member): Suspect[] {
  const isRare = usesOf(slip) <= Math.max(RARE.times, RARE.share * usesOf(known));
  const areOfAKind = known.kind === slip.kind || [known, slip].some(({ mentions }) => mentions < RARE.times);
  // "The Tower" is no slip for "Lower", though "Mrs. Hall" may be one for "Mrs. Hale".
  const isNoun = ({ name }: Member) => narrative.book.lexicon.senses(name.toLowerCase(), "n").length > 0;
  // Nor is "Missy" for "Miss": those are only what people are called to their faces.
  const isAddress = (member: Member) =>
    isNoun(member) && namings(member, narrative).every(({ mention }) => mention.quotation);
  if (known === slip || !isRare || !areOfAKind || !shareAnEnd(slip, known)) return [];
  if (slip.kind === "character" ? [slip, known].every(isAddress) : isNoun(slip)) return [];
  const likeness = [...known.names.keys()]
    .map((name) => likenessOf(slip.name, name))
    .filter(Boolean)
    .sort()[0];
  return likeness && (likeness !== "alike" || known.kind === "character")
    ? drift(narrative, slip, known, likeness)
    : [];
}

/** Each name is compared only with those that are spelt nearly as it is, and with the few in its first scene. */
export function driftingNames(narrative: Narrative): Suspect[] {
  const named = narrative.book.cast.members.filter((member) => member.names.size > 0);
  const bearers = new Map<string, Member[]>();
  for (const member of named) for (const part of partsOf(member)) file(bearers, part, member);
  const spellings = new Map<string, string[]>();
  for (const part of bearers.keys()) for (const remnant of remnantsOf(part)) file(spellings, remnant, part);

  function candidatesFor(slip: Member): Member[] {
    const own = parseName(slip.name).parts;
    const near = new Set(
      own.flatMap((part) => [...remnantsOf(part)]).flatMap((remnant) => spellings.get(remnant) ?? []),
    );
    const [place] = [...slip.appearances].find(([, tallies]) => tallies.some(({ names }) => names.length > 0))!;
    const beside = namedIn(at(narrative.book.scenes, place), narrative);
    return [
      ...[...near].filter((part) => !own.includes(part)).flatMap((part) => bearers.get(part)!),
      ...(beside.size <= FEW_NAMED ? [...beside].flatMap((member) => member ?? []) : []),
    ];
  }

  return named
    .filter(({ entry }) => !entry)
    .flatMap((slip) => {
      const suspects = [...new Set(candidatesFor(slip))].flatMap((known) => driftTo(narrative, slip, known));
      return best(suspects, ({ about }) => about!.mentions) ?? [];
    });
}
