import type { Span, Status } from "../../../../shared/story";
import type { Entity, Mention } from "../entities/entity";
import { contentsOf, coreOf } from "../entities/phrases";
import { childOf, childrenOf, type Word } from "../parsing/word";
import { type Argument, argumentsOf, headsClause, type Slot, verbOf } from "./clauses";
import { reporterOf, statusOf } from "./status";

export interface Participant {
  word: Word;
  /** A name or a short noun phrase, with a pronoun resolved. */
  name: string;
  /** Absent for an adjective. */
  entity: Entity | undefined;
  /** The lemma of its head word, and those of the words that narrow it: "key" and ["brass"]. */
  lemma: string;
  modifiers: string[];
  slot: Slot;
  preposition: string;
  role: string;
}

export interface Event extends Span {
  /** The verb's lemma, then any particle. */
  verb: string;
  frame: string;
  status: Status;
  /** Null where the narrator says it. */
  claimedBy: string | null;
  participants: Participant[];
  sentence: number;
  clause: Word;
  /** The clause that completes it: "to leave" in "decided to leave". */
  content: Event | undefined;
}

const USUAL_ROLES: Record<Slot, string> = {
  subject: "ARG0",
  object: "ARG1",
  recipient: "ARG2",
  complement: "ARG2",
  oblique: "ARGM-LOC",
};

function participantsOf({ word, slot, preposition, role }: Argument, mentions: Mention[]): Participant[] {
  const mention = mentions.find((one) => one.word === word);
  const narrowing = [...coreOf(word), ...childrenOf(word, "amod"), contentsOf(word)];
  const modifiers = narrowing.flatMap((one) => (one && one !== word ? [one.lemma] : []));
  const common = { word, lemma: word.lemma, modifiers, slot, preposition, role: role ?? USUAL_ROLES[slot] };
  if (!mention) return [{ name: word.lower, entity: undefined, ...common }];
  const { entity, text } = mention;
  const isOwnName = word.class !== "PRON" && !(entity.named && childOf(word, "appos"));
  return (entity.members ?? [entity]).map((one) => ({ name: isOwnName ? text : one.name, entity: one, ...common }));
}

/** @param speakerOf Who is quoted at a word, or null in narration. */
export function findEvents(
  words: Word[],
  mentions: Mention[],
  sentence: number,
  speakerOf: (word: Word) => string | null,
) {
  function claimantOf(clause: Word): string | null {
    const reporter = reporterOf(clause);
    if (speakerOf(clause) !== null || !reporter) return speakerOf(clause);
    const subject = argumentsOf(reporter).find(({ slot }) => slot === "subject");
    return (subject && participantsOf(subject, mentions)[0]?.name) ?? "someone";
  }

  const events = words.filter(headsClause).map((clause): Event => {
    const { lemma, frame, start, end } = verbOf(clause);
    const verb = [lemma, ...childrenOf(clause, "compound:prt").map(({ lower }) => lower)].join(" ");
    const participants = argumentsOf(clause).flatMap((argument) => participantsOf(argument, mentions));
    const claimedBy = claimantOf(clause);
    return {
      verb,
      frame,
      status: statusOf(clause),
      claimedBy,
      participants,
      sentence,
      clause,
      start,
      end,
      content: undefined,
    };
  });
  for (const event of events) {
    const completions = childrenOf(event.clause, "xcomp", "ccomp");
    event.content = events.find(({ clause }) => completions.includes(clause));
  }
  return events;
}

export const inSlot = (event: Event, ...slots: Slot[]) => event.participants.filter(({ slot }) => slots.includes(slot));

/** The head of the clause that a word is in. */
export const clauseOver = (sentence: { events: Event[] }, word: Word): Word =>
  !word.head || sentence.events.some(({ clause }) => clause === word) ? word : clauseOver(sentence, word.head);

/** An event in a few bare words: ["Ines", "find", "key", "under mat"]. */
export function gistOf(event: Event, withSubject = true): string[] {
  const names = (slot: Slot) => {
    const joined = inSlot(event, slot).map(({ preposition, name }) => `${preposition} ${name}`.trim());
    return slot === "oblique" ? joined : [joined.join(" and ")];
  };
  const verb = event.status === "negated" ? `not ${event.verb}` : event.verb;
  const { content } = event;
  const rest = content ? gistOf(content, content.clause.relation === "ccomp") : [];
  const others = (["recipient", "object", "complement", "oblique"] as const).flatMap(names);
  return [...(withSubject ? names("subject") : []), verb, ...others, ...rest].filter(Boolean);
}
