import { at, distinct } from "../../../shared/lists";
import type { Book, BookSentence, Member } from "../book";
import type { Word } from "../reader";
import { chronologyOf } from "./chronology";
import type { Source } from "./moment";
import { simultaneousIn } from "./simultaneous";

export interface TimeError {
  key: string;
  about: Member | undefined;
  message: string;
  /** They are one sentence where it belies itself. A title or the writer's own time stands as its scene's first sentence. */
  earlier: BookSentence & { word: Word };
  later: BookSentence & { word: Word };
  /** Otherwise it rests on a guess: who is meant, or whether time has passed unsaid. */
  isSure: boolean;
}

function sideOf({ scene, sentence: index, word }: Source): TimeError["later"] | undefined {
  const sentence = scene.sentences[index];
  return sentence?.words.length ? { scene, sentence, word: at(sentence.words, word) } : undefined;
}

/** What does not add up, with one error at most for a sentence. */
export function timeErrorsIn(book: Book): TimeError[] {
  const { scenes, clashes: found } = chronologyOf(book);
  const clashes = [...found, ...simultaneousIn(book, scenes)].sort((a, b) => Number(b.isSure) - Number(a.isSure));
  return distinct(clashes, ({ later }) => later.scene.first + later.sentence)
    .sort((a, b) => a.later.scene.first + a.later.sentence - b.later.scene.first - b.later.sentence)
    .flatMap(({ key, about, message, isSure, ...sides }) => {
      const [earlier, later] = [sideOf(sides.earlier), sideOf(sides.later)];
      return earlier && later ? [{ key, about, message, earlier, later, isSure }] : [];
    });
}
