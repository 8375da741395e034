/** Following a goal through a scene that is already written. */
import type { Span } from "../../../shared/story";
import { remembered } from "../book";
import type { Sentence, World } from "../reader";
import { hasThings, matchedIn, type Matcher } from "./matcher";
import { passagesOf, stretchesOf } from "./passages";
import { afterMatch, metIn, type Progress } from "./progress";
import { entered, relevanceOf, type Shortlist } from "./relevance";
import { chanceOf, narrowed, NEEDED } from "./showing";

/** Relevance is a poor guide to what is only shown, so the shortlist is long enough for most of a scene. */
const SHORTLISTED = 32;

/** The writer's Yes or No to "Met here?", at its place in the scene. */
export type Answer = Span & { met: boolean };

const within = (span: Span) => (sentence: Span) => sentence.start < span.end && span.start < sentence.end;

/** The reader's part: near misses, the deeds of a goal that has several, and the sentences that match it whole. */
async function readFor(matcher: Matcher, start: Progress, worlds: World[], signal?: AbortSignal) {
  const matching = new Set<Sentence>();
  const hearsay = new Set<Sentence>();
  let progress = start;
  for (const world of start.goal.events.length > 0 ? worlds : []) {
    signal?.throwIfAborted();
    const matched = await matchedIn(matcher, world.last!, start.goal);
    if (matched.events.length === start.goal.events.length) matching.add(world.last!);
    if (matched.isHearsay) hearsay.add(world.last!);
    if (matched.miss || matched.events.length + matched.filled.length > 0)
      progress = await afterMatch(matcher, progress, world, matched);
    if (progress.metBy) break;
  }
  return { progress, matching, hearsay };
}

const passagesIn = remembered((scene: World) => passagesOf(stretchesOf(scene.sentences())));

/** The judge's word on a passage. Which of its sentences show the goal is asked only when that matters. */
interface Verdict {
  sentences: Sentence[];
  chance: number;
  isMet: boolean;
  /** The writer has said No to a part of it. */
  isAnswered: boolean;
  shownBy?: Sentence[];
}

/**
 * What one scene does for one goal. The reader and the embedder only choose the passages that the judge is shown.
 * It keeps all that it has found, so when an edit before the scene changes the shortlist, only numbers are compared.
 */
export class GoalInScene {
  private readonly refused: Set<Sentence>;
  private readonly granted: Sentence[];
  private read: Awaited<ReturnType<typeof readFor>> | undefined;
  /** Each of these goes by a passage's place in the scene. */
  private readonly relevances: number[] = [];
  private readonly verdicts = new Map<number, Verdict>();

  /** @param start What the scenes before have left pending. Its shortlist is not used. */
  constructor(
    private readonly start: Progress,
    private readonly scene: World,
    answers: Answer[] = [],
  ) {
    const sentences = answers.length > 0 ? scene.sentences() : [];
    const yes = answers.find(({ met }) => met);
    this.granted = yes ? sentences.filter(within(yes)) : [];
    this.refused = new Set(answers.flatMap((answer) => sentences.filter(within(answer))));
  }

  /** The progress after the scene. Each call's matcher must have the same models and aliases. */
  async progress(matcher: Matcher, shortlist: Shortlist, signal?: AbortSignal): Promise<Progress> {
    const { start, scene, refused } = this;
    if (this.granted.length > 0) return metIn({ ...start, shortlist }, this.granted);
    const worlds = () => scene.history().filter(({ last }) => !refused.has(last!));
    const read = (this.read ??= await readFor(matcher, start, worlds(), signal));
    const { judge, embed, aliases } = matcher;
    if (!judge || read.progress.metBy) return { ...read.progress, shortlist };

    const chance = chanceOf(judge, start.goal.wording, aliases);
    const shownBy = async (verdict: Verdict) => (verdict.shownBy ??= await narrowed(verdict.sentences, chance));
    const isTold = (sentence: Sentence) => !refused.has(sentence) && !read.hearsay.has(sentence);
    const isMatch = (sentence: Sentence) => read.matching.has(sentence) && isTold(sentence);
    let listed = shortlist;
    let likeliest: Verdict | undefined;
    for (const [place, stretches] of passagesIn(scene).entries()) {
      signal?.throwIfAborted();
      const isMatched = read.matching.size > 0 && stretches.flat().some(isMatch);
      const relevance = (this.relevances[place] ??= await relevanceOf(stretches, start.goal, aliases, embed));
      const before = listed;
      listed = entered(listed, relevance, SHORTLISTED);
      if (listed === before && !isMatched) continue;

      let verdict = this.verdicts.get(place);
      if (!verdict) {
        const sentences = stretches.flat().filter(isTold);
        const shown = await chance(sentences);
        const isSure = shown >= NEEDED.sure && (await hasThings(matcher, sentences, start.goal));
        const isMet = isSure || (isMatched && shown >= NEEDED.matched);
        const isAnswered = stretches.flat().some((sentence) => refused.has(sentence));
        this.verdicts.set(place, (verdict = { sentences, chance: shown, isMet, isAnswered }));
      }
      if (verdict.isMet) return metIn({ ...read.progress, shortlist }, await shownBy(verdict));
      // Around a No, the writer is not asked again.
      if (verdict.chance > (likeliest?.chance ?? 0) && !verdict.isAnswered) likeliest = verdict;
    }
    const after = { ...read.progress, shortlist: listed };
    if (!likeliest || likeliest.chance < NEEDED.asked) return after;
    return { ...after, doubt: { sentences: await shownBy(likeliest), chance: likeliest.chance } };
  }
}

/** The progress after a whole scene, where that is asked only once. */
export const follow = (matcher: Matcher, start: Progress, scene: World, { signal }: { signal?: AbortSignal } = {}) =>
  new GoalInScene(start, scene).progress(matcher, start.shortlist, signal);
