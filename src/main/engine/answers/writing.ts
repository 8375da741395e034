import type { ContinuationInput, DraftInput } from "../../../shared/calls/story";
import { Problem } from "../../../shared/problem";
import type { Job } from "../../../shared/rpc";
import type { Draft, DraftSentence, Suggestion } from "../../../shared/story";
import { countWords } from "../../../shared/words";
import { backgroundOf, type Book, condense } from "../bible";
import { guardOf } from "../continuity";
import { goalFrom, type Progress, readGoal, unstarted } from "../goals";
import type { Parts } from "../parts";
import { World } from "../reader";
import { begin, DEFAULT_SEARCH, type Line, ModelProposer, search, suggest, unmetIn } from "../writer";
import { readBook } from "./book";
import { namesIn } from "./briefing";
import { ownFactsIn } from "./continuity";
import { aliasesIn, progressIn, trackGoals } from "./goals";

/** Without a limit, a draft may take this many sentences for each goal, and a few over. */
const SENTENCES = { aGoal: 2, spare: 3 };

async function goalsOfStory(parts: Parts, book: Book, text: string, signal: AbortSignal): Promise<Progress[]> {
  const sentences = (await (await parts.reader()).read(text, signal)).sentences();
  const goals = sentences
    .map((sentence) => goalFrom(`story:${sentence.index}`, sentence))
    .filter(({ events }) => events.length > 0);
  if (goals.length === 0) throw new Problem("No event was found in the goal story: say who does what.", "bad-call");
  const tracked: Progress[] = [];
  for (const goal of goals) tracked.push(await progressIn(parts, book, book.scenes, unstarted(goal), signal));
  return tracked;
}

/** Refuses what cannot be written from, before any slow work is done. */
async function check(parts: Parts, { scenes, goals, goalStory }: DraftInput, skipUnreadable: boolean): Promise<void> {
  let hasGoal = goalStory !== undefined;
  for (const { id, text } of goals) {
    if ((await readGoal(await parts.reader(), id, text)).events.length > 0) hasGoal = true;
    else if (!skipUnreadable)
      throw new Problem(`No event was found in the goal “${text}”: say who does what.`, "bad-call");
  }
  if (!hasGoal && scenes.every(({ text }) => countWords(text) === 0)) {
    throw new Problem("There is nothing to go on yet: write an opening or add a goal.", "bad-call");
  }
}

export async function prepare(parts: Parts, input: DraftInput, signal: AbortSignal, piece: "draft" | "suggestions") {
  await check(parts, input, piece === "suggestions");
  const { model, language } = await parts.writer(input.model);
  // Rounding differs with what else is in the cache, and a seed must repeat its draft.
  if (piece === "draft") language.keepOnly([]);
  const book = await readBook(parts, input, { signal });
  const given = await trackGoals(parts, book, input.goals, signal);
  const fromStory = input.goalStory === undefined ? [] : await goalsOfStory(parts, book, input.goalStory, signal);
  const progress = [...given.filter(({ goal }) => goal.events.length > 0), ...fromStory];

  const near = condense(book, namesIn(progress));
  const [own, scene] = [await ownFactsIn(parts, near), book.scenes.findLast(({ world }) => world.length > 0)];
  const background = backgroundOf(near, own, namesIn(progress));
  const workers = {
    reader: await parts.reader(),
    judge: (await parts.judge()).knowing(
      scene
        ? aliasesIn(
            book,
            scene,
            progress.map(({ goal }) => goal),
          )
        : new Map(),
    ),
    scripts: await parts.scripts(),
    proposer: new ModelProposer(language, model.adapter !== undefined, background),
    guard: guardOf(near, own, await parts.entailment()),
  };
  const scenes = [World.empty, ...near.scenes.map(({ world }) => world)];
  return { progress, ...(await begin(workers, { ...input, scenes, progress, background }, signal)) };
}

export async function suggestions(parts: Parts, input: ContinuationInput, { signal }: Job): Promise<Suggestion[]> {
  const { setting, line } = await prepare(parts, input, signal, "suggestions");
  return suggest(setting, line);
}

export async function draft(parts: Parts, input: DraftInput, job: Job<DraftSentence[]>): Promise<Draft> {
  const { setting, line: start, progress } = await prepare(parts, input, job.signal, "draft");
  function sentencesOf({ written, world, progress }: Line): DraftSentence[] {
    const read = world.sentences(written.length);
    const metBy = (index: number) => progress.filter((one) => one.metBy === read[index]).map(({ goal }) => goal.id);
    return written.map((sentence, index) => ({ ...sentence, meets: metBy(index) }));
  }

  const limit = input.limit ?? SENTENCES.aGoal * unmetIn(start).length + SENTENCES.spare;
  const line = await search(setting, start, { ...DEFAULT_SEARCH, limit }, (best) => job.report(sentencesOf(best)));
  const [sentences, unmet] = [sentencesOf(line), unmetIn(line)];
  const goals = progress.map(({ goal }) => {
    const sentence = sentences.findIndex(({ meets }) => meets?.includes(goal.id));
    const text = input.goals.find(({ id }) => id === goal.id)?.text ?? goal.sentence.text;
    return { id: goal.id, text, met: !unmet.includes(goal), sentence: sentence < 0 ? null : sentence };
  });
  return { sentences, goals, score: line.nearness, stopped: goals.length > 0 && unmet.length === 0 ? "goal" : "limit" };
}
