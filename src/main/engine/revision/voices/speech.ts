/** Who says what, taken from the scenes' digests so that no scene has to be unpacked. */
import type { Evidence, Span } from "../../../../shared/story";
import type { Speakers, SpokenLine } from "../../../../shared/voices";
import { add, type Book, type Member, type Scene } from "../../book";

/** Narration of more characters than these parts two lines, where a shorter stretch is a tag within one. */
const LONGEST_TAG = 120;

export interface Line extends SpokenLine {
  speaker: Member | undefined;
}

/** The part of one sentence that is in quotation marks. */
export interface SpokenSentence {
  said: string;
  evidence: Evidence;
}

function linesOfScene(book: Book, scene: Scene): Line[] {
  const runs: { speaker: Member | undefined; quotations: Span[] }[] = [];
  for (const quotation of scene.digest.quotations) {
    const speaker = book.cast.of(scene.place, quotation.speaker);
    const last = runs.at(-1);
    const between = scene.text.slice(last?.quotations.at(-1)?.end, quotation.start);
    const goesOn = last && last.speaker === speaker && between.length <= LONGEST_TAG && !between.includes("\n");
    if (goesOn) last.quotations.push(quotation);
    else runs.push({ speaker, quotations: [quotation] });
  }
  return runs.map(({ speaker, quotations }) => {
    const { start } = quotations[0]!;
    const { end } = quotations.at(-1)!;
    const spoken = quotations.map((one) => ({ start: one.start - start, end: one.end - start }));
    return { speaker, ...scene.evidenceIn({ start, end }), spoken };
  });
}

/** In reading order. */
export const linesIn = (book: Book): Line[] => book.scenes.flatMap((scene) => linesOfScene(book, scene));

export function speakersIn(book: Book): Speakers {
  const counts = new Map<Member | undefined, number>();
  for (const { speaker } of linesIn(book)) add(counts, speaker);
  const speakers = [...counts].flatMap(([member, lines]) =>
    member ? { id: member.id, name: member.name, lines } : [],
  );
  return { speakers: speakers.sort((a, b) => b.lines - a.lines), unplaced: counts.get(undefined) ?? 0 };
}

/** For each sentence of a scene, what it holds of some quotations, which are in order. Narration has "". */
export function saidBySentence(scene: Scene, quotations: Span[]): string[] {
  let first = 0;
  return scene.digest.sentences.map(({ start, end }) => {
    while (first < quotations.length && quotations[first]!.end <= start) first++;
    const parts: string[] = [];
    for (let at = first; at < quotations.length && quotations[at]!.start < end; at++) {
      parts.push(scene.text.slice(Math.max(start, quotations[at]!.start), Math.min(end, quotations[at]!.end)));
    }
    return parts.join(" ");
  });
}

/** The sentences of those whom `isWanted` picks. Speech that the reader gave to nobody is in no one's voice. */
export function sentencesOf(book: Book, isWanted: (speaker: Member) => boolean): SpokenSentence[] {
  return book.scenes.flatMap((scene) => {
    const own = scene.digest.quotations.filter((quotation) => {
      const speaker = book.cast.of(scene.place, quotation.speaker);
      return speaker && isWanted(speaker);
    });
    return saidBySentence(scene, own).flatMap((said, at) =>
      /[\p{L}\p{N}]/u.test(said) ? { said, evidence: scene.evidenceAt(at) } : [],
    );
  });
}
