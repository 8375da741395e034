/** Which earlier sentences are worth holding against a later one. It is generous: the judge decides. */
import { distinct } from "../../../shared/lists";
import { type Member, numberOf } from "../book";
import { isNarrated, type Word } from "../reader";
import type { Dossier, Embedded, Fields, Profiled } from "./dossier";
import type { Narrative } from "./narrative";
import { chiefWordOf, type Portrait } from "./portrait";
import type { Topics } from "./topics";

export interface Pair {
  earlier: Profiled;
  later: Profiled;
  /** Whom both are about. Close together, they may share only a matter. */
  about: Member | undefined;
  /** Where they were paired by meaning: the word that tells each. */
  words?: readonly [earlier: Word, later: Word];
  /** The log odds that they speak of one matter. */
  odds: number;
}

/** What is known of one member so far: the lines for its sheet and the writer's own, and whatever else was said of it. */
export interface Files {
  sheet: Dossier;
  fields: Fields;
  said: Dossier;
}

/** One whom the later sentence is about. */
export interface Subject extends Files {
  member: Member;
  /** What the narrator states of them in the later sentence. */
  stated: Embedded[];
  introductions: Profiled[];
  portrait: Portrait | undefined;
}

/** The log odds that a pair needs. There are far more distant pairs than close ones, and more idle talk than narration. */
const LEAST_ODDS = {
  close: -1.5,
  closeAboutOne: -2.5,
  far: -0.75,
  farAndLasting: -1.75,
  onSheet: -1.75,
  introducing: 0,
  moreInSpeech: 2,
};
/** So much more in a whole book, where pairs of these sorts are many and seldom come to anything. */
const MORE_IN_A_BOOK = { close: 2, closeAboutOne: 1.25, inSpeech: 1.5 };
/** In sentences. */
export const CLOSE = 14;
/** Each way of looking gives no more pairs than this for a sentence. */
const MOST = 2;
/** A later statement is looked up in the portrait if it is this likely to last. */
export const LEAST_LASTING = 0.5;

const lastingOf = ({ stated }: Subject) => Math.max(0, ...stated.map(({ line }) => line.statement.lasting));

/** @param close The sentences just before it. */
export function pairsEndingAt(
  later: Profiled,
  subjects: Subject[],
  close: Profiled[],
  narrative: Narrative,
  topics: Topics,
): Pair[] {
  const { bulk } = narrative;
  const more = isNarrated(later.sentence) ? 0 : LEAST_ODDS.moreInSpeech + bulk * MORE_IN_A_BOOK.inSpeech;
  const isWellBefore = (line: Profiled) => numberOf(line) < numberOf(later) - CLOSE;
  const pairOf = (earlier: Profiled, subject: Subject | undefined): Pair => ({
    earlier,
    later,
    about: subject?.member,
    odds: topics.odds(earlier.profile, later.profile),
  });
  function passing(lines: Iterable<Profiled>, subject: Subject | undefined, least: number) {
    const found: { earlier: Profiled; subject: Subject | undefined; margin: number }[] = [];
    for (const earlier of lines) {
      const margin = topics.odds(earlier.profile, later.profile) - least - more;
      if (margin > 0 && earlier.sentence.text !== later.sentence.text) found.push({ earlier, subject, margin });
    }
    return found;
  }
  const likeliest = (found: ReturnType<typeof passing>, most = MOST) =>
    distinct(
      found.sort((a, b) => b.margin - a.margin),
      ({ earlier }) => earlier.statement ?? earlier.sentence.text,
    )
      .slice(0, most)
      .map(({ earlier, subject }) => pairOf(earlier, subject));

  function byMeaning(subject: Subject, stated: Embedded): Pair[] {
    const { word, lasting } = stated.line.statement;
    const nearest = (isOfStranger: boolean) =>
      subject.portrait?.nearest(stated.vector, (line) => isWellBefore(line) && !!line.stranger === isOfStranger, MOST);
    const parts = lasting >= LEAST_LASTING ? [false, true].flatMap((one) => nearest(one) ?? []) : [];
    return [
      ...subject.fields.nearest(stated, MOST).map((line) => [line, line.statement.word] as const),
      ...parts.map((part) => [part.line, chiefWordOf(part, stated.line.profile)] as const),
    ].map(([earlier, told]) => ({ ...pairOf(earlier, subject), words: [told, word] }));
  }

  const ofEach = subjects.flatMap((subject) => [
    ...likeliest(passing(subject.sheet.on(later.profile), subject, LEAST_ODDS.onSheet)),
    ...likeliest(passing(subject.introductions.filter(isWellBefore), subject, LEAST_ODDS.introducing), 1),
    ...subject.stated.flatMap((stated) => byMeaning(subject, stated)),
  ]);
  const far = subjects.flatMap((subject) => {
    const least = lastingOf(subject) >= LEAST_LASTING ? LEAST_ODDS.farAndLasting : LEAST_ODDS.far;
    return passing(subject.said.on(later.profile), subject, least);
  });
  const near = close.flatMap((line) => {
    const [subject] = narrative.knownIn(line).flatMap((one) => subjects.filter(({ member }) => member === one));
    const sort = subject ? "closeAboutOne" : "close";
    return passing([line], subject, LEAST_ODDS[sort] + bulk * MORE_IN_A_BOOK[sort]);
  });
  return [...ofEach, ...likeliest([...far, ...near])];
}
