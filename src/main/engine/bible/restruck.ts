/** Keeps the stored strikes up with the text, and gives places to those that an earlier release stored by their wording. */
import type { Bible, BibleEntry, Strike } from "../../../shared/bible";
import { distinct } from "../../../shared/lists";
import { anchorOf, type Book, type Member, statementOf, strikeOf } from "../book";
import { factsTold } from "./attestations";

/** Where the statements with these keys are told of a member. */
function placesOf(book: Book, member: Member, keys: string[]): { key: string; strike: Strike }[] {
  const facts = book.facts.filter(({ holder, other }) => holder === member || other === member);
  const told = [
    ...facts.filter(({ holder }) => holder === member).map(({ scene, stated }) => ({ scene, statement: stated })),
    ...factsTold(book, member, facts),
    ...book
      .sentencesWith(member)
      .flatMap(({ scene, sentence }) =>
        sentence.events
          .filter(({ participants }) => participants.some(({ entity }) => book.who(scene, entity) === member))
          .map((event) => ({ scene, statement: statementOf(event) })),
      ),
  ];
  return told
    .filter(({ statement }) => keys.includes(statement.key))
    .map(({ scene, statement }) => ({ key: statement.key, strike: strikeOf(scene, statement) }));
}

/** A strike whose sentence has gone is kept, since an undo may bring it back. So is a key that matches nothing. */
function restruck(book: Book, member: Member, { strikes, struck }: BibleEntry): Bible["restruck"][string] | undefined {
  const moved = new Map<Strike, Strike>();
  for (const { strike, ...found } of book.strikes.of(member)) {
    const anchor = anchorOf(found);
    if (anchor.sceneId !== strike.sceneId || anchor.text !== strike.text) moved.set(strike, { ...strike, ...anchor });
  }
  const placed = struck.length > 0 ? placesOf(book, member, struck) : [];
  if (moved.size + placed.length === 0) return undefined;
  const all = [...strikes.map((strike) => moved.get(strike) ?? strike), ...placed.map(({ strike }) => strike)];
  return {
    strikes: distinct(all, (strike) => JSON.stringify(strike)),
    struck: struck.filter((key) => !placed.some((one) => one.key === key)),
  };
}

/** Only the whole book can say where a sentence has gone. */
export function restruckIn(book: Book): Bible["restruck"] {
  if (book.unread > 0 || book.unreadable.length > 0) return {};
  return Object.fromEntries(
    book.cast.members.flatMap((member) => {
      const changed = member.entry && restruck(book, member, member.entry);
      return changed ? [[member.id, changed]] : [];
    }),
  );
}
