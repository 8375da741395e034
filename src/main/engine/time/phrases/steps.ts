/** Moves in time: "three days later", "the night before", "next spring", "ten years after the fire". */
import { around, type Gap, inDays, inHours, type Range, reversed, upTo } from "../gap";
import { RECURRING } from "./dates";
import { PART_OF_DAY, partOfDay } from "./hours";
import { LENGTH, lengthFrom } from "./lengths";
import { numberFrom, ORDINAL } from "./numbers";
import { type Meaning, type Rule, rule, type Step } from "./phrase";

const DAY = `(?:day|${PART_OF_DAY})`;
const LONGER = "(?:week(?:end)?|month|year)";

/** What may follow "after" or "before" where no occasion does. */
const NO_OCCASION = `(?: that| this)?(?= ?[,.;:!?"—)-]|$| (?:and|but|on|in|at|when|with|to|by|for|was|had)\\b)|(?: that| this)(?= (?:s?he|I|we|they|it|the)\\b)`;
/** At the head of a sentence, "Eight years before he had seen her" has no occasion in it either. */
const BEFORE = `before(?:${NO_OCCASION}|(?= \\w+ had\\b))`;

/** In days: how far off the next of each may be, and how far apart two times within one. */
const REACH: Record<string, { next: Range; within: number }> = {
  week: { next: [1, 13], within: 6 },
  weekend: { next: [1, 13], within: 6 },
  month: { next: [1, 61], within: 30 },
  year: { next: [1, 730], within: 365 },
};

const step = (gap: Gap, from: Step["from"] = "story"): Meaning => ({ step: { gap, from } });

/** So many days off, at the part of the day that is named. */
function daysOff(days: number, part = "", from: Step["from"] = "story"): Meaning {
  const hour = partOfDay(part);
  return { ...step(inDays(around(days, 0)), from), ...(hour && { stamp: { hour } }) };
}

const isBack = (word = "") => /last|previous|preceding|before|yesterday/i.test(word);
const directed = (gap: Gap, way: string | undefined) => (isBack(way) ? reversed(gap) : gap);
const originOf = (way = "") => (/^(last|this)$/i.test(way) ? "speaker" : "story");
const reachOf = (unit: string) => REACH[unit.toLowerCase()] ?? (/day$/i.test(unit) ? REACH.week! : REACH.year!);

const NEXT = "(?:the (?:very )?)?(next|following|previous|preceding|(?<!(?:the|his|her|my|our|their|that|at) )last)";

export const COUNTED_STEPS: Rule[] = [
  rule(
    `(${LENGTH}) (?:later|afterwards?|after(?:${NO_OCCASION})|(?:on|in|out)(?=,| (?:s?he|I|we|they)\\b)|into(?= (?:the|his|her|my|our|their) ))`,
    ([length]) => step(lengthFrom(length!)),
  ),
  rule(`(${LENGTH}) (?:earlier|previously|${BEFORE})`, ([length]) => step(reversed(lengthFrom(length!)))),
  rule(`(${LENGTH}) (?:ago|back(?=[,.]))`, ([length]) => step(reversed(lengthFrom(length!)), "speaker")),
  rule(`(${LENGTH})(?:(?: had| have| has)? (?:passed|gone by|elapsed))?(?= (?:now )?since )`, ([length]) => ({
    length: lengthFrom(length!),
  })),
  rule(
    `(${LENGTH}) (?:had |have |has )?(?:pass(?:ed|es)?|elapsed|(?:went|gone|goes|go|slipped|rolled) by)`,
    ([length]) => step(lengthFrom(length!)),
  ),
  rule(`(?<=\\bit was )(${LENGTH}) before`, ([length]) => step(lengthFrom(length!))),
  rule(`(${LENGTH}) (after|before)`, ([length, way]) => step(directed(lengthFrom(length!), way), "occasion")),
  rule(`(after|within) (?:another )?(${LENGTH})(?=( (?:of|in|at|as|with)\\b)?)`, ([way, text, more]) => {
    const length = lengthFrom(text!);
    // "After ten years at the bank" counts from the first of them, and not from where the story stands.
    if (more && length.likely > 60) return undefined;
    return step(/within/i.test(way!) ? upTo(length) : length);
  }),
  rule(`in (${LENGTH})(?:'?s? time|(?=, on ))|(${LENGTH}) (?:from (?:now|today)|away|off|to go)`, ([one, other]) =>
    step(lengthFrom(one ?? other!), "speaker"),
  ),
];

export const NAMED_STEPS: Rule[] = [
  rule("the day (after to-?morrow|before yesterday)", ([way]) => daysOff(isBack(way) ? -2 : 2, "", "speaker")),
  rule(`(to-?morrow|yesterday)(?: (${PART_OF_DAY}))?`, ([way, part]) => daysOff(isBack(way) ? -1 : 1, part, "speaker")),
  rule(`to-?(day|night)|this (${PART_OF_DAY})`, ([part, other]) => daysOff(0, part ?? other, "speaker")),
  rule(`${NEXT} (${DAY})`, ([way, part]) => daysOff(isBack(way) ? -1 : 1, part, originOf(way))),
  rule(`the (${DAY}) (after(?:${NO_OCCASION})|${BEFORE})`, ([part, way]) => daysOff(isBack(way) ? -1 : 1, part)),
  rule(`the (${DAY}) (after|before)`, ([part, way]) => daysOff(isBack(way) ? -1 : 1, part, "occasion")),
  rule("the year(?= (?:that )?(?:the|his|her|my|our|s?he|I|we|they) )", () => step(inDays(around(0, 300)), "occasion")),
  rule("on the morrow", () => daysOff(1)),
  rule(`(?<=\\b(?:on|by) )the (${ORDINAL}) ${DAY}(?! of)`, ([ordinal]) => {
    // Some count the day on which it began, and some do not.
    const count = numberFrom(ordinal!);
    return step(inDays([count - 1, count]));
  }),
  rule(`(?<=\\b(?:on|by) )the (${ORDINAL}) ${DAY} of(?= (?:the|his|her|my|our|their) (?!${LONGER}\\b))`, ([ordinal]) =>
    step(inDays([numberFrom(ordinal!) - 1, numberFrom(ordinal!)]), "occasion"),
  ),
  rule(`${NEXT} (${LONGER})|the (${LONGER}) (after(?:${NO_OCCASION})|${BEFORE})`, ([way, unit, other, otherWay]) =>
    step(directed(inDays(reachOf(unit ?? other!).next), way ?? otherWay), originOf(way)),
  ),
  rule(`the (${LONGER}) (after|before)`, ([unit, way]) => step(directed(inDays(reachOf(unit!).next), way), "occasion")),
  rule(`${NEXT}(?= (${RECURRING})\\b)`, ([way, unit]) =>
    step(directed(inDays(reachOf(unit!).next), way), originOf(way)),
  ),
  rule(`later (?:on )?(?:in )?(?:that|the) (?:very )?(?:same )?(${DAY})`, ([part]) => ({
    ...daysOff(0, part),
    step: { gap: inDays([0, 0]), from: "story", isLaterThatDay: true },
  })),
  rule(`(?:that (?:very )?(?:same )?|the (?:very )?same )(${DAY})`, ([part]) => daysOff(0, part)),
  rule(
    `(?:that (?:very )?(?:same |first )?|the same )(${LONGER})|that(?: same)?(?= (${RECURRING})\\b)`,
    ([unit, other]) => step(inDays(around(0, reachOf(unit ?? other!).within))),
  ),
  rule(
    "at (?:that|the(?= (?:very )?same)) (?:very )?(?:same )?(?:moment|instant|hour|minute)|at (?:exactly )?the same time",
    () => step(inHours(around(0, 0.1))),
  ),
];
