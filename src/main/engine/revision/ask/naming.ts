/** A few sentences with their people named, in the form that the judge was trained on. */
import type { Span } from "../../../../shared/story";
import type { Book, Member, Scene } from "../../book";
import { isSure, type Mention, type Sentence } from "../../reader";
import { narratorOf, type Question } from "./question";

const PRONOUNS: Record<string, RegExp> = { he: /^(he|him|his)$/, she: /^(she|her)$/ };
/** A pronoun gets the name of someone in the question if it is likelier than not to mean them. */
const LIKELY = 0.5;

const areAlike = (name: string, other: string) =>
  name.toLowerCase().includes(other.toLowerCase()) || other.toLowerCase().includes(name.toLowerCase());

/**
 * The first pronoun for someone becomes their name, and a speech with no tag gets one. The reader may be wrong, and
 * nothing that follows could tell, so only those are named whom the question is about, or asks for with a "who".
 */
export function named(book: Book, scene: Scene, span: Span, sentences: Sentence[], question: Question): string {
  const askedAs = (member: Member | undefined) => question.people.find((one) => one.member === member)?.name;
  const asksWho = /\bwho(m|se)?\b/i.test(question.text);
  const nameOf = (member: Member | undefined) =>
    askedAs(member) ?? (asksWho && member?.isNamed && member.kind === "character" ? member.name : undefined);

  function wordingOf(member: Member, name: string, { form, text, word, quotation, chance }: Mention) {
    if (form === "name") return askedAs(member) && !areAlike(text, name) ? `${text} (${name})` : text;
    const isTrusted = askedAs(member) ? chance >= LIKELY : isSure({ chance });
    if (!isTrusted || quotation > 0 || !PRONOUNS[member.pronoun]?.test(word.lower)) return undefined;
    return word.tag === "PRP$" ? `${name}’s` : name;
  }

  const changes: (Span & { text: string })[] = [];
  const known = new Set<Member>();
  let lastSpeaker: Member | undefined;
  for (const { start: offset, text, mentions, speeches } of sentences) {
    // A quoted word is no speech.
    for (const { start, speaker, isTagged } of speeches.filter((one) =>
      /[.,!?—-]/.test(text.slice(one.start, one.end)),
    )) {
      const member = book.who(scene, speaker);
      const place = Math.max(span.start, offset + start);
      if (nameOf(member) && member !== lastSpeaker && !isTagged)
        changes.push({ start: place, end: place, text: `${nameOf(member)} said, ` });
      lastSpeaker = member;
    }
    for (const mention of mentions) {
      const member = book.who(scene, mention.entity);
      const name = member && !known.has(member) && nameOf(member);
      const wording = name && wordingOf(member, name, mention);
      if (!wording) continue;
      known.add(member);
      changes.push({ start: offset + mention.start, end: offset + mention.end, text: wording });
    }
  }

  let [told, done] = ["", span.start];
  for (const { start, end, text } of changes.sort((a, b) => a.start - b.start || a.end - b.end)) {
    if (start < done || end > span.end) continue;
    told += scene.text.slice(done, start) + text;
    done = end;
  }
  const isTold = sentences.some(({ narration }) => narration.some(({ lower }) => /^(i|me|my)$/.test(lower)));
  const narrator = isTold && nameOf(narratorOf(book, scene));
  return `${narrator ? `I am ${narrator}. ` : ""}${told}${scene.text.slice(done, span.end)}`.replace(/\s+/g, " ");
}
