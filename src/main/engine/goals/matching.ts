import type { NearMiss } from "../../../shared/story";
import { type Event, inSlot, type Participant } from "../reader";
import { type Knowledge, type Likeness, participantLikeness, verbLikeness } from "./likeness";

export interface Match {
  /**
   * How like the goal the event is, were it so. "partial" leaves some role of the goal unfilled, and "other" does the
   * deed to another thing.
   */
  likeness: Likeness | "partial";
  /** Why it does not count, if it does not. */
  miss: NearMiss | undefined;
  /** The goal's participants that it has in their places. */
  filled: Participant[];
}

const OPPOSED = [/^(to|into|onto|in|on|for)$/, /^(from|off|out)$/];

export const isPlainThing = ({ entity, word }: Participant) => entity?.kind === "thing" && word.class === "NOUN";

/** A subject is only ever a subject. Other roles shift with the wording: "gave Tom a key", "gave a key to Tom". */
function canFill(told: Participant, wanted: Participant): boolean {
  if ((told.slot === "subject") !== (wanted.slot === "subject")) return false;
  const [ours, theirs] = [told, wanted].map(({ slot, preposition }) =>
    OPPOSED.findIndex((side) => side.test(slot === "recipient" ? "to" : preposition)),
  );
  return ours === theirs || ours === -1 || theirs === -1;
}

async function bestFiller(knowledge: Knowledge, candidates: Participant[], wanted: Participant) {
  let found: { filler: Participant; likeness: Likeness } | undefined;
  for (const filler of candidates) {
    const likeness = await participantLikeness(knowledge, filler, wanted);
    const keepsPlace = filler.slot === wanted.slot && filler.preposition === wanted.preposition;
    if (likeness === "same" && keepsPlace) return { filler, likeness };
    if (likeness !== "other") found ??= { filler, likeness: "alike" };
  }
  return found;
}

/** How one event of the story stands to one of a goal. All the roles must match within that one event. */
export async function matchEvent(knowledge: Knowledge, told: Event, wanted: Event): Promise<Match | undefined> {
  const verb = await verbLikeness(knowledge.mirror, told, wanted);
  if (verb === "other") return undefined;
  const likenesses: (Likeness | "partial")[] = [verb];
  const filled: Participant[] = [];
  for (const role of wanted.participants) {
    const found = await bestFiller(
      knowledge,
      told.participants.filter((one) => canFill(one, role)),
      role,
    );
    likenesses.push(found?.likeness ?? "partial");
    if (found) filled.push(role);
  }
  if (wanted.content) {
    const content = told.content && (await matchEvent(knowledge, told.content, wanted.content));
    likenesses.push(content && !content.miss && content.likeness !== "other" ? content.likeness : "partial");
  }
  if (wanted.clause.children.some(({ relation }) => relation === "advmod" || relation === "advcl"))
    likenesses.push("alike");

  const likeness = likenesses.includes("partial") ? "partial" : likenesses.includes("alike") ? "alike" : "same";
  const lacksSubject = inSlot(wanted, "subject").some((role) => !filled.includes(role));
  if (lacksSubject) {
    const [subject, ...others] = wanted.participants as [Participant, ...Participant[]];
    const isSwapped = (await bestFiller(knowledge, told.participants, subject)) !== undefined;
    const isTheDeed = filled.length > 0 || isSwapped || (verb === "same" && others.length === 0);
    return isTheDeed && inSlot(told, "subject").length > 0 ? { likeness, filled: [], miss: "someone-else" } : undefined;
  }
  if (told.status !== wanted.status)
    return { likeness, filled: [], miss: told.status === "unreal" ? "unreal" : "negated" };
  if (told.claimedBy && !wanted.claimedBy) return { likeness, filled: [], miss: "claimed" };
  const lacksThing = inSlot(wanted, "object").some((role) => isPlainThing(role) && !filled.includes(role));
  const isToAnother = lacksThing && inSlot(told, "object").some(isPlainThing);
  return { likeness: isToAnother ? "other" : likeness, filled, miss: undefined };
}
