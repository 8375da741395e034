/** Telling a passage again, shorter or longer. A sentence gives way only to one that the judge finds true to it. */
import { at } from "../../../shared/lists";
import type { DraftSentence } from "../../../shared/story";
import { countWords } from "../../../shared/words";
import { factOf, graphGoal } from "../goals";
import type { Judge } from "../models";
import type { Sentence } from "../reader";
import { candidateOf } from "./candidate";
import { isContent } from "./faults/fault";
import { type Focus, FREE } from "./focus";
import type { Setting } from "./setting";
import type { Storyline } from "./storyline";
import { step } from "./step";

export type Length = "shorter" | "longer";

export interface Retelling {
  passage: DraftSentence[];
  length: Length;
  judge: Judge;
}

/** How sure the judge must be, each way. */
const SURE = 0.8;
/** The judge would not read to the end of a longer sentence. */
const MOST_WORDS = 60;

/**
 * Whether a telling has every name, noun and number of the original, and each is true to the other. The original must
 * follow from it. A shorter one must follow from the original too; a longer one adds detail, which must not conflict.
 */
async function isTrueTo(original: Sentence, told: string, { judge, length }: Retelling): Promise<boolean> {
  const fixed = original.words.filter((word) => /^(PROPN|NOUN|NUM)$/.test(word.class));
  if (countWords(told) > MOST_WORDS || !fixed.every(({ text }) => told.includes(text))) return false;
  if ((await judge(told, original.text)).entailed < SURE) return false;
  const { entailed, contradicted } = await judge(original.text, told);
  return (length === "shorter" ? entailed : 1 - contradicted) >= SURE;
}

async function retold(setting: Setting, line: Storyline, original: Sentence, retelling: Retelling) {
  const { length } = retelling;
  const goal = graphGoal("", original);
  const hasSpeech = original.narration.length < original.words.length;
  if (goal.events.length === 0 || hasSpeech || countWords(original.text) > MOST_WORDS) return undefined;
  const asked = (manner: "short" | "plainly" | "long"): Focus => ({
    steer: { kind: "now", fact: factOf(goal), manner },
  });
  const drawnOut = [",", ", and", " as"].map((joint) => ({
    ...asked("long"),
    opening: ` ${original.text.slice(0, -1)}${joint}`,
  }));
  const mix =
    length === "longer"
      ? [...drawnOut, ...drawnOut, asked("long"), asked("long")]
      : [asked("short"), asked("plainly"), asked("short"), asked("plainly")];
  const asks = mix.map((focus) => ({ line, focus }));
  const lines = await step(setting, asks, Infinity);

  const gain = ({ world }: Storyline) =>
    (countWords(world.last!.text) - countWords(original.text)) * (length === "longer" ? 1 : -1);
  const own = new Set(original.words.map(({ lemma }) => lemma));
  const invents = ({ world }: Storyline) => world.last!.words.some((word) => isContent(word) && !own.has(word.lemma));
  const worth = (one: Storyline) => 0.1 * Math.min(gain(one), 8) - one.cost;
  const tellings = lines.filter((one) => gain(one) > 0 && (length === "longer" || !invents(one)));
  for (const one of tellings.sort((a, b) => worth(b) - worth(a)))
    if (await isTrueTo(original, one.world.last!.text, retelling)) return one;
  return undefined;
}

/** Speech, and any sentence that nothing better is found for, stays as it is. */
export async function rewrite(
  setting: Setting,
  start: Storyline,
  retelling: Retelling,
  report: (line: Storyline) => void,
) {
  let line = start;
  for (const sentence of retelling.passage) {
    const kept = await candidateOf(setting, line, sentence, FREE);
    const better = await retold(setting, line, kept.world.last!, retelling);
    const text = better ? at(better.written, -1).text : sentence.text;
    report((line = await candidateOf(setting, line, { ...sentence, text }, FREE)));
  }
  return line;
}
