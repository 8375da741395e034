/** "Who narrates?", for each strand whose narrator the writer has not named. */
import { NARRATOR_ALIAS } from "../../../../shared/bible";
import { groupBy, sum } from "../../../../shared/lists";
import type { NarratorQuestion } from "../../../../shared/review";
import type { Evidence } from "../../../../shared/story";
import { isAddress, type Mention, NARRATOR, type Sentence } from "../../reader";
import type { Book } from "../book";
import { add } from "../counts";
import type { Scene } from "../scene";
import type { Member } from "./member";

const MOST = { strands: 3, choices: 3 };
/** A strand with less than this share of the book is a letter or a tale within it. */
const SMALL = 0.05;

function firstWith(scenes: Scene[], isIt: (mention: Mention, sentence: Sentence, scene: Scene) => boolean): Evidence[] {
  for (const scene of scenes) {
    const found = scene.sentences.find((sentence) => sentence.mentions.some((one) => isIt(one, sentence, scene)));
    if (found) return [scene.evidenceAt(found.index)];
  }
  return [];
}

/** Those who are called by name more than they are spoken of, as a narrator is. */
function choicesIn(book: Book, scenes: Scene[], guess: Member | undefined): NarratorQuestion["choices"] {
  const calls = new Map<Member, number>();
  for (const { place, digest } of scenes) {
    for (const { key, addressed, narrated } of digest.census.named) {
      const member = book.cast.of(place, key);
      if (member?.kind === "character") add(calls, member, addressed - narrated);
    }
  }
  const called = [...calls].filter(([, count]) => count > 0).sort((a, b) => b[1] - a[1]);
  const likely = new Set([...(guess ? [guess] : []), ...called.map(([member]) => member)]);
  return [...likely].slice(0, MOST.choices).flatMap((member) => {
    const own = book.scenes.filter(({ place }) => member.keysIn(place).length > 0);
    const [evidence] = [
      ...firstWith(
        own.filter((scene) => scenes.includes(scene)),
        (one, { words }, scene) => book.names(scene, one, member) && isAddress(one.word, words),
      ),
      ...firstWith(own, (one, _, scene) => book.names(scene, one, member)),
    ];
    return evidence ? [{ name: member.name, isGuess: member === guess, evidence }] : [];
  });
}

export function narratorQuestionsIn(book: Book): NarratorQuestion[] {
  if (book.entries.some(({ aliases }) => aliases.includes(NARRATOR_ALIAS))) return [];
  const told = book.scenes.filter(({ told }) => told.person === "first");
  const lengthOf = (scenes: Scene[]) => sum(scenes.map(({ length }) => length));
  const open = told.filter(({ given }) => !given.viewpoint?.character);
  const strands = [...groupBy(open, ({ place }) => book.cast.narrators[place])]
    .filter(([, scenes]) => lengthOf(scenes) >= SMALL * book.length)
    .sort((a, b) => lengthOf(b[1]) - lengthOf(a[1]));
  return strands.slice(0, MOST.strands).map(([guess, scenes]) => ({
    kind: "narrator",
    key: `narrator|${scenes[0]!.id}`,
    sceneIds: strands.length === 1 && open.length === told.length ? null : scenes.map(({ id }) => id),
    evidence: firstWith(scenes, ({ entity, quotation }) => entity.id === NARRATOR.id && !quotation),
    choices: choicesIn(book, scenes, guess),
  }));
}
