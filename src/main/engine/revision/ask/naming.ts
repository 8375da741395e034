/** A few sentences with their people named, in the form that the judge and the ranker were trained on. */
import type { Span } from "../../../../shared/story";
import type { Book, Member, Reference, Scene } from "../../book";
import { isSure } from "../../reader";
import { narratorOf, type Question } from "./question";

const PRONOUNS: Record<string, RegExp> = { he: /^(he|him|his)$/i, she: /^(she|her)$/i };
/** A pronoun gets the name of someone in the question if it is likelier than not to mean them. */
const LIKELY = 0.5;

const areAlike = (name: string, other: string) =>
  name.toLowerCase().includes(other.toLowerCase()) || other.toLowerCase().includes(name.toLowerCase());

/**
 * The first pronoun for someone becomes their name, and a speech with no tag gets one. The reader may be wrong, and
 * nothing that follows could tell, so only those are named whom the question is about, or asks for with a "who".
 */
export function named(book: Book, scene: Scene, span: Span, question: Question): string {
  const askedAs = (member: Member | undefined) => question.people.find((one) => one.member === member)?.name;
  const asksWho = /\bwho(m|se)?\b/i.test(question.text);
  const nameOf = (member: Member | undefined) =>
    askedAs(member) ?? (asksWho && member?.isNamed && member.kind === "character" ? member.name : undefined);

  function wordingOf(member: Member, name: string, { kind, start, end, chance }: Reference) {
    const text = scene.text.slice(start, end);
    if (kind === "name") return askedAs(member) && !areAlike(text, name) ? `${text} (${name})` : text;
    const isTrusted = askedAs(member) ? chance >= LIKELY : isSure({ chance });
    if (!isTrusted || !PRONOUNS[member.pronoun]?.test(text)) return undefined;
    return kind === "possessive" ? `${name}’s` : name;
  }

  const references = scene.digest.references.filter(({ start, end }) => start < span.end && span.start < end);
  const changes: (Span & { text: string })[] = [];
  const known = new Set<Member>();
  let lastSpeaker: Member | undefined;
  for (const reference of references) {
    const { kind, key, start, end } = reference;
    const member = book.cast.of(scene.place, key);
    const name = nameOf(member);
    if (kind === "speech" || kind === "tagged speech") {
      const place = Math.max(span.start, start);
      if (name && member !== lastSpeaker && kind === "speech")
        changes.push({ start: place, end: place, text: `${name} said, ` });
      lastSpeaker = member;
    } else if (member && name && !known.has(member)) {
      const text = wordingOf(member, name, reference);
      if (!text) continue;
      known.add(member);
      changes.push({ start, end, text });
    }
  }

  let [told, done] = ["", span.start];
  for (const { start, end, text } of changes.sort((a, b) => a.start - b.start || a.end - b.end)) {
    if (start < done || end > span.end) continue;
    told += scene.text.slice(done, start) + text;
    done = end;
  }
  const narrator = references.some(({ kind }) => kind === "I") && nameOf(narratorOf(book, scene));
  return `${narrator ? `I am ${narrator}. ` : ""}${told}${scene.text.slice(done, span.end)}`.replace(/\s+/g, " ");
}
