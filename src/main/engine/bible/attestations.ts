/** Every place in which the book tells something that belongs on one member's page. */
import type { BibleFact } from "../../../shared/bible";
import {
  type Book,
  type BookFact,
  type BookSentence,
  type Member,
  type Scene,
  type Statement,
  statementOf,
} from "../book";
import { childOf, type Event, isSure } from "../reader";
import { describeDeed, isWorthALine } from "./deeds";
import { endsIn } from "./ranges";
import { capitalised, uncapitalised, wordingOf } from "./wording";

const OF_THINGS: Record<string, string> = {
  has: "Is in the hands of",
  owns: "Belongs to",
  lost: "Is lost by",
  given: "Leaves the hands of",
  destroyed: "Is lost for good by",
};

export interface Attestation extends Pick<BibleFact, "kind" | "text" | "claimedBy" | "until" | "struck"> {
  scene: Scene;
  statement: Statement;
  /** Those that have any of these in common say the same, as do those with one key. */
  alike: string[];
}

export function factsTold(book: Book, member: Member, facts: BookFact[]): Attestation[] {
  return facts.flatMap((fact): Attestation[] => {
    const { scene, stated, holder, other } = fact;
    const isOfThing = other === member && stated.aspect === "holds";
    if (isOfThing ? !holder || holder === member : holder !== member || stated.aspect === "has kin") return [];
    const statement = isOfThing ? { ...stated, key: `${stated.key}|${stated.holder.name}` } : stated;
    const text = isOfThing ? `${OF_THINGS[stated.value]} ${holder!.phrase}` : wordingOf(fact);
    const claimedBy = book.claimantOf(fact);
    const until = endsIn(book).get(fact) ?? null;
    const having = /^(has|owns)$/.test(stated.value) ? [[holder?.id, other?.id, until].join()] : [];
    const struck = fact.isStruck || book.strikes.has(member, scene, statement);
    return [
      {
        scene,
        statement,
        kind: stated.kind,
        text,
        claimedBy,
        until,
        struck,
        alike: [...having, `${text}|${!claimedBy}`],
      },
    ];
  });
}

/** Whom a clause is about, if there is little doubt. */
function subjectsOf(book: Book, { scene, sentence }: BookSentence, { clause, participants }: Event) {
  const slot = childOf(clause, "aux:pass") ? "object" : "subject";
  return participants
    .filter(
      (one) => one.slot === slot && sentence.mentions.some((mention) => mention.word === one.word && isSure(mention)),
    )
    .map(({ entity }) => book.who(scene, entity));
}

/** @param facts A clause that tells one of these is no deed as well. */
export function deedsTold(book: Book, member: Member, sentences: BookSentence[], facts: BookFact[]): Attestation[] {
  const told = new Set(
    facts.filter(({ holder }) => holder === member).map(({ scene, stated }) => `${scene.place} ${stated.span.start}`),
  );
  return sentences.flatMap(({ scene, sentence }) =>
    sentence.events.flatMap((event): Attestation[] => {
      if (scene.mode === "dream" || !isWorthALine(event, sentence)) return [];
      if (told.has(`${scene.place} ${sentence.start + event.clause.start}`)) return [];
      const subjects = subjectsOf(book, { scene, sentence }, event);
      // A thing or a place does little, so its page tells what is done with it.
      const isDoneTo =
        member.kind !== "character" && event.participants.some(({ entity }) => book.who(scene, entity) === member);
      const doer = subjects.includes(member) ? member : isDoneTo && subjects[0]?.kind === "character" && subjects[0];
      if (!doer) return [];
      const deed = describeDeed(event, sentence);
      const text = doer === member ? deed : `${capitalised(doer.phrase)} ${uncapitalised(deed)}`;
      const statement = statementOf(event);
      const struck = [member, doer].some((one) => book.strikes.has(one, scene, statement));
      return [{ scene, statement, kind: "deed", text, claimedBy: null, until: null, struck, alike: [] }];
    }),
  );
}
