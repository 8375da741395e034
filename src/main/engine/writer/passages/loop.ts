/** StoRM's loop with a paragraph as its step: propose, read, judge, keep the best, and go on from there. */
import { sum } from "../../../../shared/lists";
import type { DraftSentence } from "../../../../shared/story";
import { countWords } from "../../../../shared/words";
import { type Storyline, unmetIn, withNextGoalLast } from "../storyline";
import type { Aim } from "./aim";
import { EXAMPLES } from "./examples";
import { nextAim } from "./pace";
import { isCovered, type Plan, planOf, withCue } from "./plan";
import type { Join } from "./prose";
import { type Candidate, closed } from "./reading";
import { type Desk, pageAt, step } from "./step";
import { meetsGoal, wordsKept } from "./worth";

export interface Passage {
  /** The length to spread the goals over. */
  words?: number;
  /** How many are proposed at each step. */
  candidates: number;
  /** The most sentences to write. */
  limit?: number;
  /** A nearness that is good enough. */
  stop?: number;
}

/** How often a goal is asked for in vain before it waits for the others or, in a fixed order, ends the passage. */
const MOST_MISSES = 3;
/** How many steps running may bring nothing to keep. */
const MOST_FAILURES = 3;
/** Where there are people to talk, no more sentences than this go by without a call for speech. */
const SILENCE = 6;

const wordsIn = ({ written }: Storyline) => sum(written.map(({ text }) => countWords(text)));

function wantsSpeech({ world }: Storyline, { goal }: Aim): boolean {
  const recent = world.sentences(SILENCE);
  const mentions = [...recent, ...(goal ? [goal.sentence] : [])].flatMap((sentence) => sentence.mentions);
  const people = new Set(mentions.filter(({ entity }) => entity.kind === "character").map(({ entity }) => entity.key));
  return people.size > 1 && recent.every(({ speeches }) => speeches.length === 0);
}

/** Whether a flaw has ended a candidate before it could be expected to reach its goal. */
const isCutShort = (candidate: Candidate) =>
  candidate.lines.length < candidate.sentences.length && wordsKept(candidate) < (candidate.aim.words ?? 0) / 2;

/** Of a candidate that has missed its goal only the first half is kept, which leaves words to reach the goal with. */
function keptOf(line: Storyline, candidate: Candidate): Storyline[] {
  const { aim, lines } = candidate;
  if (!aim.goal?.events.length || aim.when === "later" || meetsGoal(line, candidate)) return lines;
  if (aim.when === "at once") return [];
  return isCutShort(candidate) ? lines : lines.slice(0, Math.ceil(lines.length / 2));
}

/** A goal with no event cannot be checked, so it has had its turn once a paragraph was written for it. */
function withTurnTaken(line: Storyline, { goal, when }: Aim): Storyline {
  if (!goal || goal.events.length > 0 || when === "later") return line;
  return {
    ...line,
    progress: line.progress.map((one) => (one.goal === goal ? { ...one, metBy: line.world.last } : one)),
  };
}

/** @param report Is told the passage so far and, while a step is being written, the words of one candidate. */
export async function writePassage(
  desk: Desk,
  { words, candidates, limit = Infinity, stop = Infinity }: Passage,
  report: (line: Storyline, forming?: DraftSentence) => void,
): Promise<Storyline> {
  const { setting, author, brief, start } = desk;
  const hasFollowing = countWords(brief.following ?? "") > 0;
  // Every step has them, so that the model's reading of the page stays good from one to the next.
  const examples = author.isLocal && author.isLarge && start.progress.length > 0 ? EXAMPLES : undefined;
  const postponed = new Set<unknown>();
  let line = start;
  let isUnfinished = hasFollowing || start.progress.length === 0;
  let misses = 0;
  let failures = 0;
  let isOverdue = false;
  let plan: Plan | undefined;

  while (
    line.written.length < limit &&
    (line.progress.length === 0 || line.nearness < stop) &&
    failures < MOST_FAILURES
  ) {
    const paced = nextAim({
      words,
      written: wordsIn(line),
      unmet: unmetIn(line),
      isOverdue,
      isUnfinished,
      hasFollowing,
    });
    if (!paced) break;
    const aim = { ...paced, wantsSpeech: paced.when !== "at once" && wantsSpeech(line, paced) };
    const isDue = aim.goal !== undefined && aim.when !== "later";
    if (plan && !isCovered(plan, aim, (words ?? 0) - wordsIn(line))) plan = undefined;
    // A server keeps no answer to go on from, so it is asked for one step at a time.
    if (author.isLocal && aim.goal && aim.when === "now") {
      const { page } = pageAt(desk, line, aim);
      plan = withCue(plan ?? planOf(page, unmetIn(line), aim), page, aim.goal);
    }
    const hear = (text: string, { paragraph }: Join) => report(line, { text, startsParagraph: paragraph === "" });
    const {
      best: [winner],
      why,
    } = await step(desk, line, new Array<Aim>(candidates).fill(aim), { plan, examples, hear });

    const kept = winner ? keptOf(line, winner).slice(0, limit - line.written.length) : [];
    const before = line;
    if (kept.length > 0) {
      const next = withTurnTaken(await closed(setting, line, kept), aim);
      const added = next.written.slice(line.written.length).map((sentence) => ({ ...sentence, why }));
      line = { ...next, written: [...line.written, ...added] };
      if (!aim.goal && (aim.isBridge || !hasFollowing)) isUnfinished = false;
    }
    report(line);

    failures = kept.length > 0 || isDue ? 0 : failures + 1;
    misses = isDue && unmetIn(line).length === unmetIn(before).length ? misses + 1 : 0;
    // Under a plan, the cue is first given again.
    isOverdue = misses > 1 || (misses === 1 && !plan && winner !== undefined && !isCutShort(winner));
    if (misses < MOST_MISSES) continue;
    if (setting.isOrdered) break;
    postponed.add(aim.goal);
    line = withNextGoalLast(line);
    misses = 0;
    isOverdue = false;
    plan = undefined;
    if (postponed.has(unmetIn(line)[0])) break;
  }
  return line;
}
