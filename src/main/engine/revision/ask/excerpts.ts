/** The best passages as a writer and the judge are shown them: each can be understood alone. */
import type { Excerpt } from "../../../../shared/ask";
import { at } from "../../../../shared/lists";
import type { Book, Member } from "../../book";
import { isSure, type Mention } from "../../reader";
import { type BookPassage, evidenceIn } from "./book-passages";
import type { Question } from "./question";

/** A pronoun gets the name of someone in the question if it is likelier than not to mean them. */
const LIKELY = 0.5;

const areAlike = (name: string, other: string) =>
  name.toLowerCase().includes(other.toLowerCase()) || other.toLowerCase().includes(name.toLowerCase());

/** Whoever is left unnamed, or is called otherwise than in the question, gets a name in brackets, once. */
function named(book: Book, run: BookPassage[], { people }: Question): string {
  const { scene, start } = at(run, 0);
  const { end } = at(run, -1);
  const sentences = [...new Set(run.flatMap((passage) => passage.sentences))].map((one) => at(scene.sentences, one));
  const askedAs = (member: Member) => people.find((one) => one.member === member)?.name;
  const known = new Set<Member>();
  const notes: { place: number; text: string }[] = [];

  function needsName(member: Member, mention: Mention): boolean {
    const asked = askedAs(member);
    if (mention.form === "name") return asked !== undefined && !areAlike(mention.text, asked);
    return asked === undefined ? member.isNamed && isSure(mention) : mention.chance >= LIKELY;
  }

  let lastSpeaker: Member | undefined;
  for (const { start: offset, text, mentions, speeches } of sentences) {
    // A quoted word is no speech.
    for (const speech of speeches.filter(({ start, end }) => /[.,!?—-]/.test(text.slice(start, end)))) {
      const speaker = book.who(scene, speech.speaker);
      if (speaker?.isNamed && speaker !== lastSpeaker && !speech.isTagged)
        notes.push({ place: offset + speech.start, text: `[${askedAs(speaker) ?? speaker.name} speaks:] ` });
      lastSpeaker = speaker;
    }
    for (const mention of mentions) {
      const member = book.who(scene, mention.entity);
      if (member?.kind !== "character" || known.has(member)) continue;
      const isNeeded = needsName(member, mention);
      if (isNeeded) notes.push({ place: offset + mention.end, text: ` [${askedAs(member) ?? member.name}]` });
      if (isNeeded || mention.form === "name") known.add(member);
    }
  }
  return notes
    .filter(({ place }) => start <= place && place <= end)
    .sort((a, b) => b.place - a.place)
    .reduce(
      (text, { place, text: note }) => text.slice(0, place - start) + note + text.slice(place - start),
      scene.text.slice(start, end),
    )
    .replace(/\s+/g, " ");
}

/** Passages that follow one another are joined, and stand where the best of them did. */
export function excerptsOf(book: Book, ranked: BookPassage[], question: Question): Excerpt[] {
  const runs: BookPassage[][] = [];
  for (const passage of [...ranked].sort((a, b) => a.place - b.place)) {
    const last = runs.at(-1)?.at(-1);
    if (last?.scene === passage.scene && last.place + 1 === passage.place) at(runs, -1).push(passage);
    else runs.push([passage]);
  }
  const rankOf = (run: BookPassage[]) => Math.min(...run.map((passage) => ranked.indexOf(passage)));
  return runs
    .sort((a, b) => rankOf(a) - rankOf(b))
    .map((run) => ({
      evidence: evidenceIn(at(run, 0).scene, { start: at(run, 0).start, end: at(run, -1).end }),
      named: named(book, run, question),
    }));
}
