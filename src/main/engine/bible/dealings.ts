import { groupBy } from "../../../shared/lists";
import type { Evidence } from "../../../shared/story";
import { type Book, file, type Member, remembered, type Scene } from "../book";

/** Two who take part in one event, or one of whom speaks to the other. */
export interface Dealing {
  scene: Scene;
  /** Its number within the scene. */
  sentence: number;
  between: [Member, Member];
}

/** An event that has been struck from the page of anyone in it is none. */
export const dealingsIn = remembered(({ scenes, cast, strikes }: Book): Dealing[] => {
  const dealings: Dealing[] = [];
  for (const scene of scenes) {
    const note = (sentence: number, one: Member | undefined, other: Member | undefined) => {
      if (one && other && one !== other)
        dealings.push({ scene, sentence, between: one.id < other.id ? [one, other] : [other, one] });
    };
    for (const deed of scene.digest.deeds) {
      const [first, ...others] = deed.party.map((key) => cast.of(scene.place, key));
      if (strikes.has(first, scene, deed)) continue;
      for (const other of others) if (!strikes.has(other, scene, deed)) note(deed.sentence, first, other);
    }
    for (const { sentence, speaker, hearer } of scene.digest.quotations)
      note(sentence, cast.of(scene.place, speaker), cast.of(scene.place, hearer));
  }
  return dealings;
});

const byMember = remembered((book: Book) => {
  const lists = new Map<Member, Dealing[]>();
  for (const dealing of dealingsIn(book)) for (const member of dealing.between) file(lists, member, dealing);
  return lists;
});

export const dealingsOf = (book: Book, member: Member) => byMember(book).get(member) ?? [];

/** Dealings with no more than this many sentences between them are one passage, up to this many sentences long. */
const PASSAGE = { gap: 2, length: 8 };

/** The passages in which two members deal with each other, in reading order. */
export function passagesBetween(book: Book, one: Member, other: Member): Evidence[] {
  const shared = dealingsOf(book, one).filter(({ between }) => between.includes(other));
  return [...groupBy(shared, ({ scene }) => scene)].flatMap(([scene, dealings]) => {
    const runs: { first: number; last: number }[] = [];
    for (const sentence of dealings.map(({ sentence }) => sentence).sort((a, b) => a - b)) {
      const run = runs.at(-1);
      if (run && sentence - run.last <= PASSAGE.gap + 1 && sentence - run.first < PASSAGE.length) run.last = sentence;
      else runs.push({ first: sentence, last: sentence });
    }
    return runs.map(({ first, last }) => {
      const { start } = scene.evidenceAt(first);
      const { end } = scene.evidenceAt(last);
      return scene.evidenceIn({ start, end });
    });
  });
}
