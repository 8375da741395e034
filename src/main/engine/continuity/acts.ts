import { describeDeed, uncapitalised } from "../bible";
import type { BookSentence } from "../book";
import { isOfKind } from "../kinds";
import { childOf, type Event, inSlot, type Mention, type Word } from "../reader";
import { isBygone } from "./clauses";

/** Someone doing something, there and then. */
export interface Act extends BookSentence {
  event: Event;
  actor: Mention;
}

/** Below this chance, in percent, a verb tells of a habit or a state. */
const HAPPENS = 2;

/** The participle of "she was at the till, counting coins". */
const isWhilePlaced = ({ head, relation, children }: Word) =>
  relation === "advcl" &&
  !children.some((one) => /^(mark|aux)/.test(one.relation)) &&
  head !== undefined &&
  (childOf(head, "cop") !== undefined || /^(sit|stand)$/.test(head.lemma)) &&
  !isBygone(head);

/** What the narrator shows people doing in a sentence. */
export function actsIn(line: BookSentence): Act[] {
  return line.sentence.events.flatMap((event) => {
    const { clause, status, claimedBy, verb } = event;
    const auxiliary = childOf(clause, "aux");
    const isGoingOn = clause.tag === "VBG" && (auxiliary?.lemma === "be" || isWhilePlaced(clause));
    const isFinite = /^VB[DZP]$/.test(clause.tag) || isGoingOn;
    const isMain =
      ["root", "conj", "parataxis", "advcl"].includes(clause.relation) || line.sentence.speeches.length > 0;
    // It can be said of someone who is dead, or is not there.
    const isIdle =
      isOfKind(verb, "idle") &&
      !(/^(look|stare)$/.test(verb) && event.participants.some(({ preposition }) => preposition === "at"));
    if (
      status !== "true" ||
      claimedBy ||
      !isFinite ||
      !isMain ||
      isIdle ||
      clause.happens < HAPPENS ||
      isBygone(clause)
    )
      return [];
    const actors = inSlot(event, "subject").flatMap(({ word }) =>
      line.sentence.mentions.filter((one) => one.word === word && !one.quotation),
    );
    return actors.map((actor) => ({ ...line, event, actor }));
  });
}

/** An act in a few words: "climbs the ladder". */
export const wordsOfAct = ({ event, sentence }: Act) =>
  sentence.speeches.length > 0 ? "speaks" : uncapitalised(describeDeed(event, sentence));
