/** What of a story the models are shown: the sentences that it leans on, and then its last few. */
import type { Link } from "../../../shared/endings";
import { at, distinct } from "../../../shared/lists";
import type { DraftSentence } from "../../../shared/story";
import { type Sentence, spelledOut } from "../reader";
import { weightsOf } from "./discourse";
import { type Premise, SENTENCES } from "./ending-model";
import { among } from "./tree-mask";

export interface Context {
  /** The sentences that an ending may lean on, most leaned on first. */
  anchors: Sentence[];
  /** The anchors and the last sentences, in reading order. */
  shown: Sentence[];
  /** Those sentences for the writer, and four of them for the ending model. */
  story: DraftSentence[];
  premise: Premise;
}

/** In characters. The writer reads about 450 a second, and the first ending waits for it. */
const ROOM = { last: 340, anchor: 170 };
const ANCHORS = 2;

/** Its end, from a word's start. */
const clipped = (text: string, room: number) => (text.length > room ? text.slice(-room).replace(/^\S*\s/, "") : text);

/** A sentence can stand for the story only if it tells something, and is short enough to show. */
function standing({ text, words, narration, events }: Sentence): number {
  const tells = events.some(({ participants }) => participants.some(({ entity }) => entity));
  const isWhole = tells && words.length > 5 && text.length <= ROOM.anchor;
  return (isWhole ? 0 : -3) + narration.length / words.length;
}

/** @param wanted Sentences to lean on before any that the tree would choose. */
export function contextOf(sentences: Sentence[], tree: Link[], wanted: Sentence[], onlyWanted: boolean): Context {
  const weights = weightsOf(tree);
  const worth = sentences.map((sentence, index) => at(weights, index) + standing(sentence));
  const heaviest = [...sentences.keys()].sort((a, b) => at(worth, b) - at(worth, a));
  const chosen = wanted.map((sentence) => sentences.lastIndexOf(sentence)).filter((index) => index >= 0);
  const anchors = distinct(onlyWanted ? chosen : [...chosen.slice(0, 1), ...heaviest], Number).slice(0, ANCHORS);

  const last: number[] = [];
  for (let index = sentences.length - 1, room = ROOM.last; index >= 0; index--) {
    room -= at(sentences, index).text.length;
    if (room < 0 && last.length > 0) break;
    last.push(index);
  }

  const inOrder = (indices: number[], most?: number) =>
    distinct(indices, Number)
      .slice(0, most)
      .sort((a, b) => a - b);
  // Out of its place, a sentence has to say whom its pronouns stand for.
  const textOf = (index: number) =>
    clipped(last.includes(index) ? at(sentences, index).text : named(at(sentences, index)), ROOM.last);
  const [shown, four] = [inOrder([...anchors, ...last]), inOrder([...anchors, ...last], SENTENCES)];
  const parents = tree.map(({ parent }) => parent);
  return {
    anchors: anchors.map((index) => at(sentences, index)),
    shown: shown.map((index) => at(sentences, index)),
    story: shown.map((index) => ({
      text: textOf(index),
      startsParagraph: at(sentences, index).startsParagraph || !shown.includes(index - 1),
    })),
    premise: { sentences: four.map(textOf), parents: among(parents, four) },
  };
}

/** With a name at the first mention of each person, where that is a pronoun. */
function named(sentence: Sentence): string {
  const firsts = distinct(sentence.mentions, ({ entity }) => entity.id);
  return spelledOut({ ...sentence, mentions: firsts.filter(({ entity }) => entity.named) });
}
