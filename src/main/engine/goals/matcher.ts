import type { NearMiss } from "../../../shared/story";
import type { Mirror } from "../commonsense";
import type { Embed, Judge } from "../models";
import { type Event, inSlot, type Participant, type Sentence } from "../reader";
import type { Goal } from "./goal";
import { type Aliases, isEntity } from "./likeness";
import { isPlainThing, matchEvent } from "./matching";

/** What it takes to say whether a goal is met. Without the judge, the reader's own matches decide. */
export interface Matcher {
  mirror: Mirror;
  aliases: Aliases;
  judge?: Judge;
  embed?: Embed;
}

/** What the reader makes of one sentence, for one goal. */
export interface Matched {
  /** The goal's events that it tells, with everyone in their places. */
  events: Event[];
  /** The goal's participants that it puts in their places, even where it tells no event. */
  filled: Participant[];
  miss: NearMiss | undefined;
  /** A character only says that someone else has done it. What "I" or "you" do may be done by saying it. */
  isHearsay: boolean;
}

const isOfAnother = (told: Event) => inSlot(told, "subject").some(({ word }) => !/^(i|we|you)$/.test(word.lower));

export async function matchedIn(matcher: Matcher, sentence: Sentence, goal: Goal): Promise<Matched> {
  const matched: Matched = { events: [], filled: [], miss: undefined, isHearsay: false };
  for (const wanted of goal.events) {
    const found = await Promise.all(sentence.events.map((told) => matchEvent(matcher, told, wanted)));
    const matches = found.filter((match) => match !== undefined);
    if (matches.some(({ miss, likeness }) => !miss && (likeness === "same" || likeness === "alike")))
      matched.events.push(wanted);
    matched.isHearsay ||= sentence.events.some((told, at) => found[at]?.miss === "claimed" && isOfAnother(told));
    matched.filled.push(...matches.flatMap(({ filled }) => filled));
    matched.miss ??= matches.find(
      ({ miss, likeness }) => miss && (likeness !== "partial" || miss === "someone-else"),
    )?.miss;
  }
  return matched;
}

/** The judge takes one thing for its like, an envelope for a letter. So it cannot be sure where a goal's thing is absent. */
export async function hasThings(matcher: Matcher, sentences: Sentence[], goal: Goal): Promise<boolean> {
  const present = sentences.flatMap(({ mentions }) => mentions.map(({ entity }) => entity));
  for (const { entity } of goal.events.flatMap((event) => inSlot(event, "object")).filter(isPlainThing)) {
    const likenesses = await Promise.all(present.map((one) => isEntity(matcher, one, entity!)));
    if (likenesses.every((likeness) => likeness === "other")) return false;
  }
  return true;
}
