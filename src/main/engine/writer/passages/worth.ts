/** Choosing among candidates, by what is left of each once its flawed end is cut off. */
import { spelledOut } from "../../../../shared/drafts";
import { sum } from "../../../../shared/lists";
import type { Weighed } from "../../../../shared/story";
import { countWords } from "../../../../shared/words";
import type { Sentence } from "../../reader";
import type { Setting } from "../setting";
import { beliefsIn } from "../step";
import { type Storyline, unmetIn } from "../storyline";
import type { Candidate } from "./reading";

const keptOf = ({ lines }: Candidate): Sentence[] => lines.map(({ world }) => world.last!);
export const wordsKept = (candidate: Candidate) => sum(keptOf(candidate).map(({ text }) => countWords(text)));
export const meetsGoal = (line: Storyline, { lines }: Candidate) =>
  unmetIn(lines.at(-1) ?? line).length < unmetIn(line).length;

/** What counts against a candidate without ruling it out. Each is from 0 to 1, and a missed goal outweighs them all. */
function blemishesOf({ voice }: Setting, line: Storyline, candidate: Candidate): Record<string, number> {
  const { words, when, wantsSpeech } = candidate.aim;
  const kept = keptOf(candidate);
  const isStranger = ({ form, entity, word }: Sentence["mentions"][number]) =>
    form === "name" && entity.kind === "character" && !voice.words.has(word.lower) && !known.has(entity.id);
  const known = line.world.entities();
  return {
    "the wrong length": words ? Math.min(1, Math.abs(wordsKept(candidate) / words - 1)) : 0,
    "a stranger's name": Number(!voice.isOpen && kept.some(({ mentions }) => mentions.some(isStranger))),
    "nobody speaks": Number(Boolean(wantsSpeech) && !kept.some(({ speeches }) => speeches.length > 0)) / 2,
    "a goal too soon": Number(when === "later" && words !== undefined && meetsGoal(line, candidate)),
  };
}

const GOAL_WORTH = 4;

export function worthOf(setting: Setting, line: Storyline, candidate: Candidate): number {
  if (candidate.lines.length === 0) return -2 * GOAL_WORTH;
  const isDue = candidate.aim.when !== "later";
  return (
    GOAL_WORTH * Number(isDue && meetsGoal(line, candidate)) - sum(Object.values(blemishesOf(setting, line, candidate)))
  );
}

export function accountOf(setting: Setting, line: Storyline, candidate: Candidate): Weighed {
  const { sentences, lines, flaw, rejection } = candidate;
  const kept = keptOf(candidate);
  const { progress, nearness } = lines.at(-1) ?? line;
  const blemishes = Object.entries(blemishesOf(setting, line, candidate)).filter(([, amount]) => amount > 0.3);
  return {
    text: spelledOut(lines.length > 0 ? sentences.slice(0, lines.length) : sentences).trim(),
    beliefs: kept.flatMap(beliefsIn),
    meets: progress.filter(({ metBy }) => metBy && kept.includes(metBy)).map(({ goal }) => goal.id),
    nearness,
    faults: [...(flaw ? [flaw] : []), ...(lines.length > 0 ? blemishes.map(([name]) => name) : [])],
    merit: lines.length > 0 ? worthOf(setting, line, candidate) : null,
    rejection: lines.length === 0 ? (rejection ?? null) : null,
  };
}
