/** The book in stretches of about one length, each with how much of it is speech and how many sentences it has. */
import { sum } from "../../../../shared/lists";
import type { PaceStretch } from "../../../../shared/voices";
import { countWords } from "../../../../shared/words";
import type { Book, Scene } from "../../book";
import { saidBySentence } from "./speech";

/** A book is cut into up to about this many stretches, unless they would then have fewer characters than this. */
const STRETCHES = { count: 100, shortest: 1200 };

/** Each begins with a paragraph, and none runs on into the next scene. */
function stretchesOf(scene: Scene, length: number): PaceStretch[] {
  const said = saidBySentence(scene, scene.digest.quotations);
  const stretches: PaceStretch[] = [];
  let previousEnd = 0;
  said.forEach((spoken, at) => {
    const sentence = scene.evidenceAt(at);
    const startsParagraph = scene.text.slice(previousEnd, sentence.start).includes("\n");
    const isFull = sentence.start - (stretches.at(-1)?.opening.start ?? 0) >= length;
    const leavesEnough = scene.text.length - sentence.start >= length / 2;
    if (at === 0 || (startsParagraph && isFull && leavesEnough))
      stretches.push({ opening: sentence, words: 0, spokenWords: 0, sentences: 0 });
    const stretch = stretches.at(-1)!;
    const words = countWords(sentence.text);
    stretch.words += words;
    stretch.spokenWords += Math.min(words, countWords(spoken));
    stretch.sentences++;
    previousEnd = sentence.end;
  });
  return stretches;
}

export function paceOf({ scenes }: Book): PaceStretch[] {
  const length = Math.max(STRETCHES.shortest, sum(scenes.map(({ text }) => text.length)) / STRETCHES.count);
  return scenes.flatMap((scene) => stretchesOf(scene, length));
}
