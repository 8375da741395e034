import { distinct } from "../../../shared/lists";
import {
  childOf,
  type Event,
  gistOf,
  inSlot,
  isMainClause,
  type Reader,
  type Sentence,
  spelledOut,
  World,
} from "../reader";
import { conjugated, parseGoal, sentenceOf } from "./wording";

/** Something that should come true, read by the same reader as the story. */
export interface Goal {
  id: string;
  /** As a whole sentence, with no pronoun that can be avoided. */
  claim: string;
  /** As the judge is asked it: in the writer's own words, where it has them. */
  wording: string;
  /** All must happen. With none, only the judge can check the goal. */
  events: Event[];
  sentence: Sentence;
  /** The events must not happen. */
  isForbidden?: boolean;
  /** Only its events may reach the proposer, not its sentence. */
  isGraph?: boolean;
}

/** The clauses that a sentence asserts. In a goal, "will find" and "must find" ask for the same as "finds". */
function assertedIn({ events }: Sentence): Event[] {
  return events
    .filter((event) => isMainClause(event.clause) && event.participants.length > 0)
    .map((event) => (event.status === "unreal" ? { ...event, status: "true" } : event));
}

export function goalFrom(id: string, sentence: Sentence): Goal {
  const claim = spelledOut(sentence);
  return { id, claim, wording: claim, events: assertedIn(sentence), sentence };
}

/** A sentence of a goal story, known only by its graph. */
export function graphGoal(id: string, sentence: Sentence): Goal {
  const goal = goalFrom(id, sentence);
  const told = goal.events.map((event) =>
    inSlot(event, "subject").length > 0 ? sentenceOf(gistOf(event)) : gistOf(event).join(" "),
  );
  const claim = `${told.join(" and ")}.`;
  return { ...goal, claim: claim.charAt(0).toUpperCase() + claim.slice(1), isGraph: true };
}

/** "Ines will find the key" is met when Ines finds it, and not when it is foreseen. */
function asDone({ text, words }: Sentence): string {
  const verb = words.find(({ relation }) => relation === "root");
  const modal = verb?.children.find(
    ({ lower, relation }) => relation === "aux" && /^(will|shall|must|should)$/.test(lower),
  );
  const next = modal && words[words.indexOf(modal) + 1];
  if (next?.tag !== "VB") return text;
  const subject = text.slice(0, modal!.start);
  return subject + conjugated(subject.trim(), next.text) + text.slice(next.end);
}

export async function readGoal(reader: Reader, id: string, text: string): Promise<Goal> {
  const { deed, isForbidden } = parseGoal(text);
  const tidy = deed.replace(/[.!;,]*$/, ".");
  const sentence = tidy.charAt(0).toUpperCase() + tidy.slice(1);
  const goal = await readDeed(reader, id, sentence);
  return { ...goal, wording: goal.sentence.text === sentence ? asDone(goal.sentence) : sentence, isForbidden };
}

async function readDeed(reader: Reader, id: string, text: string): Promise<Goal> {
  const read = async (wording: string) => goalFrom(id, (await reader.readOn(World.empty, wording, true)).last!);
  const goal = await read(text);
  // Alone, "The ship docks." can be a noun phrase. Among other words it has to show whether it is a clause.
  const mayBeClause = goal.sentence.words.some(
    ({ lower }, index, words) => /\ws$/.test(lower) && /^NNP?$/.test(words[index - 1]?.tag ?? ""),
  );
  if (goal.events.length > 0 || !mayBeClause) return goal;
  const framed = await read(
    `Then, when ${text.replace(/^(The|An?) /, (word) => word.toLowerCase()).slice(0, -1)}, we go.`,
  );
  const events = framed.sentence.events.filter(({ clause }) => childOf(clause, "mark", "advmod")?.lower === "when");
  return events.length > 0 ? { ...framed, claim: goal.claim, events } : goal;
}

/** How the goal was read, for the writer to check: ["Ines", "find", "key"]. */
export const readingOf = ({ events }: Goal) => (events.length > 0 ? events.flatMap((event) => gistOf(event)) : null);

/** The goal in the bare words that steer the writer: "Ines unlock flat with key". */
export function factOf(goal: Goal): string {
  if (goal.events.length === 0) return goal.sentence.text.slice(0, -1);
  const within = (word: Event["clause"] | undefined): boolean =>
    word !== undefined && (goal.events.some(({ clause }) => clause === word) || within(word.head));
  const isDropped = ({ lower, relation, class: wordClass, tag }: Event["clause"]) =>
    /^(an?|the|when)$/.test(lower) || wordClass === "PUNCT" || relation === "aux" || tag === "PRP$" || tag === "TO";
  const bare = goal.sentence.words.filter((word) => within(word) && !isDropped(word));
  const isPassive = bare.some(({ relation }) => relation === "aux:pass");
  const hasPronoun = goal.sentence.mentions.some(({ word, entity }) => word.tag === "PRP" && entity.name !== word.text);
  if (goal.isGraph || isPassive || hasPronoun) return goal.events.map((event) => gistOf(event).join(" ")).join(" and ");
  const words = bare.map((word) =>
    word.tag.startsWith("VB") && word.relation !== "amod"
      ? word.lemma
      : word.class === "PROPN" || word.text === "I"
        ? word.text
        : word.lower,
  );
  return words.join(" ").replaceAll(" 's", "'s");
}

/** The things that a goal is about, for commonsense to work on. */
export function thingsOf(goal: Goal): string[] {
  const participants = goal.events.flatMap((event) => inSlot(event, "subject", "object", "oblique", "complement"));
  const things = participants.filter(({ entity }) => entity && !entity.named && entity.kind !== "character");
  return distinct(
    things.map(({ lemma }) => lemma),
    (lemma) => lemma,
  );
}
