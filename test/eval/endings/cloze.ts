import { clozeStories, premiseOf, TUNING_STORIES } from "../../../models/endings/recipe/cloze";
import { less, preferenceWeights } from "../../../models/endings/recipe/logistic";
import { meanOf } from "../../../src/main/engine/endings/discourse";
import { fitOf, NOTHING, weigherOf } from "../../../src/main/engine/endings/fit";
import { waiting } from "../../../src/main/engine/models";
import { dot } from "../../../src/shared/lists";
import { BEAMS } from "../../../src/main/engine/endings/pool";
import { sum } from "../../../src/shared/lists";
import { countWords } from "../../../src/shared/words";
import { gains, printShare } from "../shares";

/** The strongest of these, as judged on the measured stories themselves, so that the baseline is not a weak one. */
const DECAYS = [0.03, 0.3, 1, 3];

/** Whether a ranker that is tuned on the same stories, and never sees a context, picks each right ending. */
async function fromEndingsAlone({ reader, model, weights }, stories): Promise<boolean[]> {
  const unprompted = await model.read(NOTHING);
  async function signsOf(ending: string) {
    const [vector, [tokens]] = [meanOf(await reader.statesOf(ending)), await unprompted.likelihoods([ending])];
    return [sum(tokens) / tokens.length, dot(vector, weights.closure), countWords(ending), ...vector];
  }
  const rows = [];
  for (const { right, wrong } of stories) rows.push(less(await signsOf(right), await signsOf(wrong)));
  const tries = DECAYS.map((decay) => preferenceWeights(rows.slice(0, TUNING_STORIES), decay));
  const picks = tries.map((tuned) => rows.slice(TUNING_STORIES).map((row) => dot(row, tuned) > 0));
  return picks.sort((a, b) => sum(b.map(Number)) - sum(a.map(Number)))[0];
}

/** Prints the ranker's figures, and returns what the installed ending model writes for each story. */
export async function measureOnCloze(resources, data: string) {
  const [stories, ranker, parser] = [
    clozeStories(data),
    await resources.endingRanker(waiting(new AbortController().signal)),
    await resources.discourse(),
  ];
  const [written, ranked, withoutModel] = [[], [], []];
  for (const [index, { sentences, right, wrong }] of stories.entries()) {
    if (index % 200 === 0) console.error(`Story ${index + 1} of ${stories.length}`);
    const { expected, signsOf } = await weigherOf(ranker, await premiseOf(parser, sentences));
    const [[ending], [tokens]] = [await expected.endings(BEAMS), await expected.likelihoods([right])];
    written.push({ ending, surprise: -sum(tokens), tokens: tokens.length });
    if (index < TUNING_STORIES) continue;
    const [good, bad] = [await signsOf(right), await signsOf(wrong)];
    const picks = (lacking = {}) =>
      fitOf({ ...good, ...lacking }, ranker.weights) > fitOf({ ...bad, ...lacking }, ranker.weights);
    ranked.push(picks());
    withoutModel.push(picks({ likely: 0, foreseen: 0 }));
  }

  const alone = await fromEndingsAlone(ranker, stories);
  console.log("\nStory Cloze, on the stories that the ranker was not tuned on (%)");
  printShare("The right ending is ranked first", ranked);
  printShare("  from the endings alone", alone);
  printShare("  the difference", gains(ranked, alone));
  printShare("  without the ending model", withoutModel);
  return { references: stories.map(({ right }) => right), written };
}
