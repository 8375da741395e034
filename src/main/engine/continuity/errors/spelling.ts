/** A name that drifts: a newcomer, never introduced, whose name is nearly that of someone already there. */
import { distance } from "fastest-levenshtein";
import { sum } from "../../../../shared/lists";
import { dealingsIn } from "../../bible";
import { type BookSentence, isPetName, type Member, numberOf } from "../../book";
import { childOf, type Mention, namedBy, namesClash, parseName } from "../../reader";
import { anyHas, type Narrative } from "../narrative";
import type { Suspect } from "../suspect";

/** Two people, or one whose name is being talked about. */
const ON_PURPOSE =
  /\b(twin|namesake|spell|misspell|pronounce|mispronounce|nickname|alias|anglici[sz]e|confuse|mix up|mistake|name|(be call|call (him|her|me|you|them))|form|register|clerk|passport|badge|sign)\b/;
/** A slip is used at most this share as often as the name, or a couple of times. */
const RARE = { share: 0.25, times: 3 };

type Likeness = "a letter apart" | "alike" | undefined;

function likenessOfWords(one: string, other: string): Likeness {
  const [apart, length] = [distance(one, other), Math.max(one.length, other.length)];
  const isPlural = `${one}s` === other || `${other}s` === one || `${one}es` === other || `${other}es` === one;
  if (apart === 0 || isPlural || length < 4) return undefined;
  const undoubled = (word: string) => word.replace(/(.)\1/g, "$1");
  if (length >= 4 * apart + 1 || (length > 5 && undoubled(one) === undoubled(other))) return "a letter apart";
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

const usesOf = ({ names }: Member) => sum(names.values());

function namings(narrative: Narrative, member: Member): (BookSentence & { mention: Mention })[] {
  return narrative
    .sentencesWith(member)
    .flatMap((line) =>
      line.sentence.mentions
        .filter(({ form, entity }) => form === "name" && narrative.book.who(line.scene, entity) === member)
        .map((mention) => ({ ...line, mention })),
    );
}

function drift(narrative: Narrative, slip: Member, known: Member, likeness: Likeness): Suspect[] {
  const [slips, names] = [namings(narrative, slip), namings(narrative, known)];
  const [later] = slips;
  const earlier = later && names.findLast((line) => numberOf(line) < numberOf(later));
  if (!later || !earlier) return [];
  const { word, quotation } = later.mention;
  const isCalled = /^(called|named)$/.test(later.sentence.words[word.index - 1]?.lower ?? "");
  const isIntroduced = isCalled || word.relation === "appos" || childOf(word, "appos", "cop") || namedBy(word);
  const meet =
    slips.some(({ sentence }) => names.some((one) => one.sentence === sentence)) ||
    dealingsIn(narrative.book).some(
      ({ between, sentence }) =>
        between.includes(slip) &&
        between.includes(known) &&
        sentence.speeches.some(({ isTagged }) => isTagged) &&
        sentence.speeches.some(({ isAddressed }) => isAddressed),
    );
  const gendersDiffer = slip.pronoun !== known.pronoun && ![slip.pronoun, known.pronoun].includes("they");
  if (isIntroduced || meet || gendersDiffer || anyHas(narrative.around(later, 1), ON_PURPOSE)) return [];
  if (
    narrative.isNear(earlier, later) &&
    anyHas(
      [earlier, ...narrative.within(earlier, later)],
      /\b(twin|namesake|spell|misspell|pronounce|mispronounce|confuse)\b/,
    )
  )
    return [];
  if (likeness === "alike") {
    // Names that are merely alike are one person's only if the newcomer steps straight into the other's part.
    const others = new Set(
      earlier.scene.sentences.flatMap(({ mentions }) =>
        mentions
          .filter(({ form, entity }) => form === "name" && entity.kind === "character")
          .map(({ entity }) => narrative.book.who(earlier.scene, entity)),
      ),
    );
    if (earlier.scene !== later.scene || !narrative.isNear(earlier, later) || quotation || others.size > 4) return [];
  }
  const [was, is] = [earlier.mention.text, later.mention.text];
  const sides = { earlier: { ...earlier, word: earlier.mention.word }, later: { ...later, word } };
  return [
    { kind: "spelling", key: `spelling|${is}`, about: known, message: `“${was}” is later written “${is}”.`, ...sides },
  ];
}

export function driftingNames(narrative: Narrative): Suspect[] {
  const named = narrative.book.cast.members.filter((member) => member.names.size > 0);
  const byLetter = new Map<string, Set<Member>>();
  // A slip keeps the first or the last two letters of some word of the name.
  const endsOf = (member: Member) =>
    [...member.names.keys()]
      .flatMap((name) => parseName(name).parts)
      .flatMap((part) => [part.charAt(0), `-${part.slice(-2)}`]);
  for (const member of named)
    for (const end of endsOf(member)) byLetter.set(end, (byLetter.get(end) ?? new Set()).add(member));

  return named
    .filter(({ entry }) => !entry)
    .flatMap((slip) => {
      const near = new Set(endsOf(slip).flatMap((end) => [...byLetter.get(end)!]));
      return [...near]
        .flatMap((known) => {
          const isRare = usesOf(slip) <= Math.max(RARE.times, RARE.share * usesOf(known));
          const areOfAKind = known.kind === slip.kind || [known, slip].some(({ mentions }) => mentions < RARE.times);
          if (known === slip || !isRare || !areOfAKind) return [];
          const likeness = [...known.names.keys()]
            .map((name) => likenessOf(slip.name, name))
            .filter(Boolean)
            .sort()[0];
          return likeness && (likeness !== "alike" || known.kind === "character")
            ? drift(narrative, slip, known, likeness)
            : [];
        })
        .slice(0, 1);
    });
}
