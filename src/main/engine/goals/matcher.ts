import type { NearMiss } from "../../../shared/story";
import type { Mirror } from "../commonsense";
import type { Embed, Judge } from "../models";
import type { Event, Participant, Sentence } from "../reader";
import type { Goal } from "./goal";
import type { Aliases } from "./likeness";
import { matchEvent } from "./matching";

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
}

export async function matchedIn(matcher: Matcher, sentence: Sentence, goal: Goal): Promise<Matched> {
  const matched: Matched = { events: [], filled: [], miss: undefined };
  for (const wanted of goal.events) {
    const found = await Promise.all(sentence.events.map((told) => matchEvent(matcher, told, wanted)));
    const matches = found.filter((match) => match !== undefined);
    if (matches.some(({ miss, likeness }) => !miss && (likeness === "same" || likeness === "alike")))
      matched.events.push(wanted);
    matched.filled.push(...matches.flatMap(({ filled }) => filled));
    matched.miss ??= matches.find(
      ({ miss, likeness }) => miss && (likeness !== "partial" || miss === "someone-else"),
    )?.miss;
  }
  return matched;
}
