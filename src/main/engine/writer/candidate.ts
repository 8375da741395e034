/** Reading one proposed sentence into a World of its own. */
import type { DraftSentence, Rejection } from "../../../shared/story";
import { advance, inferredFrom, nearness, type Progress, unstarted } from "../goals";
import { faultsOf } from "./faults";
import type { Focus } from "./focus";
import type { Setting } from "./setting";
import type { Storyline } from "./storyline";

const REMEMBERED_SENTENCES = 40;

export interface Candidate extends Storyline {
  from: Storyline;
  faults: string[];
  /** Why it may not be offered, whatever its merit. */
  rejection?: Rejection;
}

/** Whether the sentence that a line has gained has a word to avoid. The writer's own start of it does not count. */
export function usesAvoided({ avoided }: Setting, before: Storyline, { world }: Storyline): boolean {
  const words = world.last!.words.filter(({ start }) => start >= (before.begun?.text.length ?? 0));
  const spellings = [words.map(({ lower }) => lower), words.map(({ lemma }) => lemma)];
  return avoided.some((phrase) => spellings.some((told) => ` ${told.join(" ")} `.includes(` ${phrase} `)));
}

/** A line with one more sentence, and with its goals followed through that. */
export async function readOn(
  setting: Setting,
  line: Storyline,
  sentence: DraftSentence,
  focus: Focus,
): Promise<Storyline> {
  const { reader, matcher, sources, wanted, alpha, signal } = setting;
  signal.throwIfAborted();
  const world = await reader.readOn(line.world, sentence.text, sentence.startsParagraph);
  const read = world.last!;
  const progress: Progress[] = [];
  for (const one of line.progress) {
    // A goal with no event cannot be checked, so it has had its turn once a sentence was steered to it.
    const hadTurn = one.goal === focus.goal && one.goal.events.length === 0 && focus.steer.kind === "now";
    progress.push(hadTurn ? { ...one, metBy: read } : await advance(matcher, one, world));
  }
  const inferred = new Set([...line.inferred, ...(wanted.size > 0 ? await inferredFrom(sources, [read]) : [])]);
  return {
    world,
    story: [...line.story, sentence],
    written: [...line.written, sentence],
    progress,
    inferred,
    nearness: nearness(progress, inferred, wanted, alpha),
    cost: line.cost,
    focus,
  };
}

export async function candidateOf(setting: Setting, line: Storyline, sentence: DraftSentence, focus: Focus) {
  const after = await readOn(setting, line, sentence, focus);
  const { names: faults, cost } = faultsOf({
    sentence: after.world.last!,
    earlier: line.world.sentences(REMEMBERED_SENTENCES),
    voice: setting.voice,
    focus,
    expected: setting.wanted,
    progress: { before: line.progress, after: after.progress },
  });
  const candidate: Candidate = { ...after, from: line, cost: line.cost + cost, faults };
  return usesAvoided(setting, line, after) ? { ...candidate, rejection: "avoided" as const } : candidate;
}

/** Whether a line's last sentence makes something happen that must not. */
export async function isForbiddenBy({ forbidden, matcher }: Setting, { world }: Storyline): Promise<boolean> {
  for (const goal of forbidden) if ((await advance(matcher, unstarted(goal), world)).metBy) return true;
  return false;
}

/** The checks that take a model's run, and so are kept for candidates that could win. */
export async function rejectionOf(setting: Setting, candidate: Candidate): Promise<Rejection | undefined> {
  if (await isForbiddenBy(setting, candidate)) return "forbidden";
  return (await setting.guard?.(candidate.world, candidate.world.length - 1)) ? "contradiction" : undefined;
}
