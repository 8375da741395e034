import type { BookReading } from "../../../shared/book";
import type { StoryInput } from "../../../shared/calls/story";
import { at, sum } from "../../../shared/lists";
import { BLOCK_GAP } from "../../../shared/prose";
import type { Job } from "../../../shared/rpc";
import type { Reading, StatedFact } from "../../../shared/story";
import { countWords } from "../../../shared/words";
import { type Book, type BookSentence, type Member, numberOf, statementOf } from "../book";
import type { Frame } from "../commonsense";
import { isMet, readingOf } from "../goals";
import type { Resources } from "../resources";
import { factsOf } from "../reader";
import { readBook } from "./book";
import { lineOf, trackGoals } from "./goals";

/** Every sentence, with its start in the scenes joined as one text. */
function joined({ scenes }: Book): (BookSentence & { start: number })[] {
  let offset = 0;
  return scenes.flatMap((scene) => {
    const shift = offset;
    offset += scene.text.length + BLOCK_GAP.length;
    return scene.sentences.map((sentence) => ({ scene, sentence, start: sentence.start + shift }));
  });
}

function quotationsIn({ scenes, cast }: Book): BookReading["quotations"] {
  let offset = 0;
  return scenes.flatMap(({ text, place, digest }) => {
    const shift = offset;
    offset += text.length + BLOCK_GAP.length;
    return digest.quotations.map(({ start, end, speaker }) => ({
      start: start + shift,
      end: end + shift,
      speaker: cast.of(place, speaker)?.name ?? null,
    }));
  });
}

function entitiesIn(book: Book, lines: ReturnType<typeof joined>): Reading["entities"] {
  const listed = new Map<Member, Reading["entities"][number]>();
  for (const { scene, sentence, start: offset } of lines) {
    for (const { entity, start, end } of sentence.mentions) {
      const member = book.who(scene, entity);
      if (!member) continue;
      const entry = listed.get(member) ?? {
        name: member.name,
        kind: member.kind,
        aliases: member.aliases,
        mentions: [],
      };
      listed.set(member, entry);
      entry.mentions.push({ start: offset + start, end: offset + end });
    }
  }
  return [...listed.values()];
}

function factsIn(book: Book, line: BookSentence, frames: Map<string, Frame>): StatedFact[] {
  const facts = line.sentence.events.flatMap(factsOf);
  return facts
    .filter(({ subject, event }) => {
      const doer = book.who(line.scene, subject?.entity);
      return !doer?.entry || !book.strikes.has(doer, line.scene, statementOf(event));
    })
    .map(({ subject, relation, object, status, event: { frame, claimedBy } }) => ({
      subject: subject?.name ?? null,
      relation,
      object: object?.name ?? null,
      role: object ? (frames.get(frame)?.roles[object.role] ?? object.role) : null,
      frame: frames.get(frame)?.name ?? frame,
      status,
      claimedBy,
      sentence: numberOf(line),
    }));
}

export async function reading(
  resources: Resources,
  input: StoryInput,
  job: Job<{ done: number; total: number }>,
): Promise<BookReading> {
  const book = await readBook(resources, input, job);
  const [lines, progress] = [joined(book), await trackGoals(resources, book, input.goals, job.signal)];
  const frames = await (await resources.mirror()).frames();
  return {
    words: sum(book.scenes.map(({ text }) => countWords(text))),
    sentences: lines.map(({ start, sentence }) => ({ start, end: start + sentence.text.length })),
    entities: entitiesIn(book, lines),
    facts: lines.flatMap((line) => factsIn(book, line, frames)),
    quotations: quotationsIn(book),
    unreadable: book.unreadable,
    goal: progress.map((one, index) => ({
      text: at(input.goals, index).text,
      met: isMet(one),
      sentence: one.metBy && isMet(one) ? numberOf(lineOf(book, one.metBy)) : null,
      readAs: readingOf(one.goal),
    })),
  };
}
