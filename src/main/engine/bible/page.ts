import type { BibleFact, BiblePage } from "../../../shared/bible";
import { type Book, evidenceOf, type Member, numberOf, strikeOf } from "../book";
import { notableOf } from "./notable";
import type { OwnFact } from "./own-facts";
import { deedsTold, factsTold, type Attestation } from "./attestations";
import { tiesOf } from "./ties";

/** One line for each thing that is told, with the sentence that first tells it. */
function linesFor(book: Book, member: Member, attestations: Attestation[], at: number): BibleFact[] {
  const lines: BibleFact[] = [];
  const byKey = new Map<string, BibleFact>();
  for (const { scene, statement, alike, until, ...told } of attestations) {
    const stored = book.strikes.on(member, scene, statement);
    // What is struck on another's page is restored there.
    if (told.struck && !book.strikes.has(member, scene, statement)) continue;
    const keys = [...alike, statement.key].map((key) => `${told.struck} ${key}`);
    let line = keys.map((key) => byKey.get(key)).find(Boolean);
    if (!line) {
      const evidence = scene.evidenceAt(statement.sentence);
      const from = scene.first + statement.sentence;
      line = {
        ...told,
        key: statement.key,
        strikes: [],
        evidence,
        from,
        until: until !== null && until <= at ? until : null,
      };
      lines.push(line);
    }
    line.strikes.push(...(stored.length > 0 ? stored : [strikeOf(scene, statement)]));
    for (const key of keys) if (!byKey.has(key)) byKey.set(key, line);
  }
  return lines;
}

/** What a reader knows of one member after the sentence `at`. */
export function pageOf(book: Book, member: Member, own: OwnFact[], at = Infinity): BiblePage {
  const sentences = book.sentencesWith(member).filter((one) => numberOf(one) <= at);
  const facts = notableOf(book, member).filter(({ number }) => number <= at);
  const attestations = [...factsTold(book, member, facts), ...deedsTold(book, member, sentences, facts)];
  const written = (member.entry?.facts ?? []).map(({ id, text }): BibleFact => {
    const kind = own.find((fact) => fact.text === text.trim())?.traits[0]?.kind ?? "deed";
    return { key: id, strikes: [], kind, text, claimedBy: null, evidence: null, from: 0, until: null, struck: false };
  });
  const [first, last] = [sentences[0], sentences.at(-1)];
  return {
    id: member.id,
    facts: [...written, ...linesFor(book, member, attestations, at)],
    ties: tiesOf(book, member, facts, at),
    first: first ? evidenceOf(first) : null,
    last: last ? evidenceOf(last) : null,
  };
}
