import type { Guard } from "../continuity";
import { expanded, type Judge, nearness, type Progress, thingsIn, thingsOf } from "../goals";
import type { Reader, World } from "../reader";
import { seeded } from "../runtime";
import { sensibleOrder } from "./order";
import type { Proposer } from "./proposer";
import type { Scripts } from "./scripts";
import { ALPHA, type Line, type Setting } from "./step";
import { voiceOf } from "./voice";

export interface Brief {
  /** The scenes so far. The last is the one being written. */
  scenes: World[];
  progress: Progress[];
  /** Whether the goals' order is the writer's own, or is left to be worked out. */
  ordered: boolean;
  seed: number;
  /** What the bible says of those on the page. */
  background?: string;
}

const EXPANDED_SENTENCES = 30;

/** Where a piece of writing starts from. An empty scene goes on from the one before. */
export async function begin(
  parts: { reader: Reader; judge: Judge; proposer: Proposer; scripts: Scripts; guard?: Guard },
  { scenes, progress, ordered, seed, background = "" }: Brief,
  signal: AbortSignal,
): Promise<{ setting: Setting; line: Line }> {
  const { mirror } = parts.judge;
  const world = scenes.findLast(({ length }) => length > 0) ?? scenes.at(-1)!;
  const sentences = scenes.flatMap((scene) => scene.sentences());
  const story = sentences.map(({ text, startsParagraph }) => ({ text, startsParagraph }));
  const goals = progress.map(({ goal }) => goal);

  const unmet = progress.filter(({ metBy }) => !metBy).map(({ goal }) => goal);
  const plan = ordered ? unmet : await sensibleOrder(parts, story, unmet, signal);
  const planned = [...progress].sort((a, b) => plan.indexOf(a.goal) - plan.indexOf(b.goal));

  const wanted = await expanded(mirror, goals.flatMap(thingsOf));
  const inferred = await expanded(mirror, thingsIn(sentences.slice(-EXPANDED_SENTENCES)));
  const voice = voiceOf(
    sentences,
    goals.map(({ sentence }) => sentence),
    background,
  );
  return {
    setting: { ...parts, voice, wanted, random: seeded(seed), signal },
    line: {
      world,
      story,
      written: [],
      progress: planned,
      inferred,
      nearness: nearness(planned, inferred, wanted, ALPHA),
      cost: 0,
    },
  };
}
