/** What the text shows of a turn, whoever speaks it. Each clue is a name, and the network has a vector for the common ones. */
import { at, sum } from "../../../../shared/lists";
import { roughly } from "../choice";
import type { Sketch } from "./sketch";
import { callsIn, type Talk } from "./talk";
import type { Turn } from "./turns";

/** A sentence of narration beside a turn is read word by word if it is no longer than this. */
const SHORT = 14;

const isWord = (word: string) => /\p{L}/u.test(word);

export const tagFormOf = (turn: Turn | undefined) =>
  !turn ? "end" : turn.pinned || turn.tag?.isFirm ? "firm" : (turn.tag?.speaker.form ?? "none");

/** What stands between two turns. */
export function gapBetween(earlier: Turn | undefined, later: Turn | undefined): string {
  if (!earlier || !later) return "edge";
  const [paragraphs, sentences] = [later.paragraph - earlier.paragraph, later.first - earlier.last - 1];
  if (paragraphs === 0) return sentences > 0 ? "beat" : "breath";
  if (!earlier.isClosed && sentences === 0) return "open";
  return paragraphs === 1 ? (sentences === 0 ? "line" : "line and beat") : sentences <= 3 ? "pause" : "break";
}

/** A last comma stands for a stop where a tag follows, so both count as one. */
const endingOf = ({ words }: Turn) =>
  /^[,.]$/.test(words.at(-1)!) ? "." : isWord(words.at(-1) ?? "") ? "word" : words.at(-1);

function shapeOf(side: string, turn: Turn | undefined): string[] {
  if (!turn) return [];
  return [
    `${side} tag ${tagFormOf(turn)}`,
    `${side} ends ${endingOf(turn)}`,
    `${side} length ${roughly(turn.words.length / 4)}`,
    ...callsIn(turn).map(({ form }) => `${side} calls by ${form}`),
    ...(turn.tag ? [`${side} verb ${turn.tag.verb}`] : []),
  ];
}

function wordsOf(side: string, sketch: Sketch | undefined): string[] {
  if (!sketch || sketch.narration.length === 0) return [];
  const { narration } = sketch;
  return [
    `${side} stops ${narration.at(-1)}`,
    ...(narration.length > SHORT ? [] : narration.map((word) => `${side} has ${word}`)),
  ];
}

/** How many of its longer words a turn takes up from another. */
function echoOf(turn: Turn, other: Turn | undefined): number {
  const theirs = new Set(other?.words);
  return roughly(new Set(turn.words.slice(0, 8).filter((word) => word.length > 4 && theirs.has(word))).size);
}

export function turnClues({ turns, sketches, starts }: Talk, place: number): string[] {
  const [before, turn, after] = [turns[place - 1], at(turns, place), turns[place + 1]];
  const gap = gapBetween(before, turn);
  const narrated = (from: number, to: number) =>
    roughly(sum(sketches.slice(from, to).map((one) => one.narration.length)) / 4);
  const [first = "", second = ""] = turn.words.filter(isWord);
  const { tag, opening } = turn;
  const isAfterNarration = turn.first - 1 !== before?.last;
  return [
    `gap ${gap}`,
    `gap ${gap}, tag ${tagFormOf(turn)}`,
    `gap ${gap}, tags ${tagFormOf(before)} ${tagFormOf(turn)}`,
    `gap ${gap} after ${gapBetween(turns[place - 2], before)}`,
    `gap ${gap} after ending ${before && endingOf(before)}`,
    `next gap ${gapBetween(turn, after)}`,
    `narration between ${narrated(Math.max((before?.last ?? -1) + 1, turn.first - 40), turn.first)}`,
    `sentences before ${roughly(turn.first - at(starts, turn.paragraph))}`,
    `sentences after ${roughly(at(starts, turn.paragraph + 1) - turn.last - 1)}`,
    `own narration ${narrated(turn.first, turn.last + 1)}`,
    `lead ${opening.lead && isWord(opening.lead) ? "word" : opening.lead}`,
    `capital ${opening.isCapitalised}`,
    `closed ${turn.isClosed}`,
    `starts ${first}`,
    `starts ${first} ${second}`,
    `echo ${echoOf(turn, before)}`,
    ...shapeOf("own", turn),
    ...shapeOf("last", before),
    ...shapeOf("next", after).slice(0, 1),
    ...(after ? [`next starts ${after.words.find(isWord)}`] : []),
    ...callsIn(turn).flatMap(({ form, lemma }) => (form === "noun" ? [`calls ${lemma}`] : [])),
    ...["you", "i", "?"].filter((word) => turn.words.includes(word)).map((word) => `says ${word}`),
    ...(tag?.speaker.form === "noun" ? [`tag noun ${tag.speaker.lemma}`, `tag new ${tag.speaker.isIndefinite}`] : []),
    ...(tag ? [`tag first ${tag.speaker.sentence === at(sketches, turn.first).index && tag.word < opening.word}`] : []),
    ...(tag && !tag.isFirm ? wordsOf("tag", sketches[tag.speaker.sentence - at(sketches, 0).index]) : []),
    ...(isAfterNarration ? wordsOf("before", sketches[turn.first - 1]) : []),
  ];
}
