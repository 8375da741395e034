/** Following a goal through a scene that is already written. */
import type { Span } from "../../../shared/story";
import type { Sentence, World } from "../reader";
import { hasThings, matchedIn, type Matcher } from "./matcher";
import { passagesOf, stretchesOf } from "./passages";
import { afterMatch, metIn, type Progress } from "./progress";
import { entered, relevanceOf } from "./relevance";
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

/** The progress after a whole scene. The reader and the embedder only choose the passages that the judge is shown. */
export async function follow(
  matcher: Matcher,
  start: Progress,
  scene: World,
  { answers = [], signal }: { answers?: Answer[]; signal?: AbortSignal } = {},
): Promise<Progress> {
  const sentences = scene.sentences();
  const yes = answers.find(({ met }) => met);
  if (yes && sentences.some(within(yes))) return metIn(start, sentences.filter(within(yes)));
  const refused = new Set(answers.flatMap((answer) => sentences.filter(within(answer))));

  const worlds = scene.history().filter(({ last }) => !refused.has(last!));
  const read = await readFor(matcher, start, worlds, signal);
  const { judge, embed, aliases } = matcher;
  if (!judge || read.progress.metBy) return read.progress;

  const chance = chanceOf(judge, start.goal.wording, aliases);
  let { shortlist } = start;
  let likeliest = { passage: sentences, chance: 0 };
  for (const stretches of passagesOf(stretchesOf(sentences))) {
    signal?.throwIfAborted();
    const passage = stretches.flat().filter((sentence) => !refused.has(sentence) && !read.hearsay.has(sentence));
    const isMatched = passage.some((sentence) => read.matching.has(sentence));
    const before = shortlist;
    shortlist = entered(shortlist, await relevanceOf(stretches, start.goal, aliases, embed), SHORTLISTED);
    if (shortlist === before && !isMatched) continue;

    const shown = await chance(passage);
    const isSure = shown >= NEEDED.sure && (await hasThings(matcher, passage, start.goal));
    if (isSure || (isMatched && shown >= NEEDED.matched)) return metIn(read.progress, await narrowed(passage, chance));
    // Around a No, the writer is not asked again.
    const isAnswered = stretches.flat().some((sentence) => refused.has(sentence));
    if (shown > likeliest.chance && !isAnswered) likeliest = { passage, chance: shown };
  }
  if (likeliest.chance < NEEDED.asked) return { ...read.progress, shortlist };
  const doubt = { sentences: await narrowed(likeliest.passage, chance), chance: likeliest.chance };
  return { ...read.progress, shortlist, doubt };
}
