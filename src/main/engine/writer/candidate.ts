/** Reading one proposed sentence into a World of its own. */
import type { DraftSentence, Rejection } from "../../../shared/story";
import { advance, inferredFrom, nearness, type Progress, unstarted } from "../goals";
import type { Sentence } from "../reader";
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

function uses({ words }: Sentence, avoided: string[]): boolean {
  const spellings = [words.map(({ lower }) => lower), words.map(({ lemma }) => lemma)];
  return avoided.some((phrase) => spellings.some((told) => ` ${told.join(" ")} `.includes(` ${phrase} `)));
}

export async function candidateOf(setting: Setting, line: Storyline, sentence: DraftSentence, focus: Focus) {
  const { reader, matcher, voice, sources, wanted, alpha, signal } = setting;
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
  const { names: faults, cost } = faultsOf({
    sentence: read,
    earlier: line.world.sentences(REMEMBERED_SENTENCES),
    voice,
    focus,
    expected: wanted,
    progress: { before: line.progress, after: progress },
  });
  const candidate: Candidate = {
    from: line,
    world,
    story: [...line.story, sentence],
    written: [...line.written, sentence],
    progress,
    inferred,
    nearness: nearness(progress, inferred, wanted, alpha),
    cost: line.cost + cost,
    focus,
    faults,
  };
  const own = { ...read, words: read.words.filter(({ start }) => start >= (line.begun?.text.length ?? 0)) };
  return uses(own, setting.avoided) ? { ...candidate, rejection: "avoided" as const } : candidate;
}

/** The checks that take a model's run, and so are kept for candidates that could win. */
export async function rejectionOf(setting: Setting, { world }: Candidate): Promise<Rejection | undefined> {
  for (const goal of setting.forbidden)
    if ((await advance(setting.matcher, unstarted(goal), world)).metBy) return "forbidden";
  return (await setting.guard?.(world, world.length - 1)) ? "contradiction" : undefined;
}
