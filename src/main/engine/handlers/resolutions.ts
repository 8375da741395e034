import type { ResolvingInput } from "../../../shared/calls/endings";
import { isShortStory } from "../../../shared/endings";
import { at } from "../../../shared/lists";
import type { LooseEnd, Outcomes, Resolution } from "../../../shared/resolutions";
import type { Job } from "../../../shared/rpc";
import { countWords } from "../../../shared/words";
import type { Book } from "../book";
import { looseThreadsIn, setAsideIn } from "../continuity";
import {
  contextOf,
  goalsOf,
  heroOf,
  mainPeopleIn,
  ofGoal,
  ofLooseThread,
  ofOwnThread,
  ofQuestion,
  outliner,
  questionsAbout,
  recapOf,
  resolve,
  type Resolved,
  scoreOf,
  type Standards,
  stepper,
  topicOf,
} from "../endings";
import type { Resources } from "../resources";
import { isLargeWriter } from "./author";
import { deskFor } from "./briefing";
import { ownFactsIn } from "./continuity";
import { demandIn, measuresFor, noEnding, parsed, typedAs } from "./ending-grounds";

/** With fewer loose ends than the least, questions make up the number. Only the latest few of the check's are taken. */
const LOOSE_ENDS = { least: 3, most: 12, found: 2 };

/** The writer's own come first. */
async function mattersIn(input: ResolvingInput, book: Book, { goals, ranker }: Standards, hero: string) {
  const found = (await looseThreadsIn(book, ranker.judge)).filter(
    ({ key, about }) => setAsideIn(book, input.setAside, key, about.id).length === 0,
  );
  return [
    ...goals.map(({ goal }) => ofGoal(goal, typedAs(input, goal))),
    ...input.threads.map(ofOwnThread).filter(({ gist }) => gist !== ""),
    ...found.slice(-LOOSE_ENDS.found).map((thread) => ofLooseThread(thread, hero)),
  ].slice(0, LOOSE_ENDS.most);
}

/** Only what the writer has set down is told of people: what the reader has gathered is too often wrong to plan from. */
async function factsOf(resources: Resources, book: Book): Promise<string[]> {
  const entries = mainPeopleIn(book).flatMap(({ entry }) => entry ?? []);
  const facts = await ownFactsIn(resources, entries);
  return facts.map(({ sentence, entry }) => sentence.text.replace(/^(She|He)\b/, () => entry.name));
}

const looseEndOf = ({ kind, name }: LooseEnd): LooseEnd => ({ kind, name });

function described(resolved: Resolved): Resolution {
  const { text, paysOff } = resolved;
  return { text, goals: goalsOf(resolved), paysOff: paysOff.map(looseEndOf), score: scoreOf(resolved) };
}

export async function resolutions(resources: Resources, input: ResolvingInput, job: Job<Outcomes>): Promise<Outcomes> {
  const { mood, count, note } = input;
  const demanded = await demandIn(resources, input);
  const { book, progress, author, ...desk } = await deskFor(resources, { ...input, ordered: true }, job.signal);
  const isLong = !isShortStory(input.scenes.map(({ text }) => countWords(text)));
  const { sentences, tree } = await parsed(resources, book, isLong, job.signal);
  const context = contextOf(sentences, tree, [], false);
  const grounds = { setting: desk.setting, progress, demanded, sentences, context, threads: [] };
  const { setting, standards, seen } = await measuresFor(resources, input, grounds);
  const start = { ...desk.start, story: context.story, progress: [] };

  const names = mainPeopleIn(book).map(({ name }) => name);
  const hero = setting.voice.firstPerson ? "I" : (names[0] ?? heroOf(sentences)?.name ?? "they");
  const matters = await mattersIn(input, book, standards, hero);
  const lacking = () => Math.max(0, LOOSE_ENDS.least - matters.length);
  const outcomesOf = (found: Resolved[]) => ({ looseEnds: matters.map(looseEndOf), resolutions: found.map(described) });

  async function largeResolver() {
    const synopses = new Map(input.scenes.map(({ id, synopsis }) => [id, synopsis?.trim()]));
    const recap = await recapOf(author, {
      ...{ book, note, sentences, tree },
      facts: await factsOf(resources, book),
      synopsisOf: ({ id }) => synopses.get(id),
      embed: setting.matcher.embed,
    });
    if (lacking() > 0)
      for (const name of await questionsAbout(author, recap, lacking())) matters.push(ofQuestion(name));
    return outliner({ setting, author, book, start, recap, mood });
  }
  const topic = names[1] ?? topicOf(at(context.anchors, 0), sentences, heroOf(sentences)) ?? "it";
  const resolver = isLargeWriter(resources, input)
    ? await largeResolver()
    : stepper({ setting, start, hero, topic, mood });
  for (const name of names.slice(0, lacking())) matters.push(ofQuestion(`What becomes of ${name}?`, name));

  const report = (sofar: Resolved[]) => job.report(outcomesOf(sofar));
  report([]);
  const found = await resolve({ setting, standards, matters, seen, count }, resolver, report);
  if (found.length === 0) throw noEnding();
  return outcomesOf(found);
}
