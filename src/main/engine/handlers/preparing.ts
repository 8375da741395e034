/** From what a host asks for to the setting and the first line of a piece of writing. */
import type { DraftInput } from "../../../shared/calls/story";
import { Problem } from "../../../shared/problem";
import { splitSentences } from "../../../shared/sentences";
import { countWords } from "../../../shared/words";
import { backgroundOf, endOf, presentIn } from "../bible";
import type { Book } from "../book";
import type { Sources } from "../commonsense";
import { guardOf } from "../continuity";
import { graphGoal, type Progress, readGoal, unstarted } from "../goals";
import { waiting } from "../models";
import type { Resources } from "../resources";
import { isNarrated, type Narration, World } from "../reader";
import { begin, mayEndMidWord, ModelProposer, type Preface, type Proposer, ServerProposer } from "../writer";
import { readBook } from "./book";
import { checkersOf, ownFactsIn } from "./continuity";
import { aliasesIn, progressIn, trackGoals } from "./goals";

/** The people and things that some goals name. */
const namesIn = (progress: Progress[]) =>
  progress.flatMap(({ goal }) =>
    goal.sentence.mentions.filter(({ form }) => form !== "pronoun").map(({ text }) => text),
  );

async function goalsOfStory(resources: Resources, book: Book, text: string, signal: AbortSignal): Promise<Progress[]> {
  const sentences = (await (await resources.reader()).read(text, signal)).sentences();
  const goals = sentences
    .map((sentence) => graphGoal(`story:${sentence.index}`, sentence))
    .filter(({ events }) => events.length > 0);
  if (goals.length === 0) throw new Problem("No event was found in the goal story: say who does what.", "bad-call");
  const tracked: Progress[] = [];
  for (const goal of goals) tracked.push(await progressIn(resources, book, book.scenes, unstarted(goal), signal));
  return tracked;
}

/** Refuses what cannot be written from, before any slow work is done. */
async function check(resources: Resources, { scenes, goals, goalStory, synopsis, note }: DraftInput): Promise<void> {
  if ([...scenes.map(({ text }) => text), goalStory, synopsis, note].some((text) => countWords(text ?? "") > 0)) return;
  for (const { id, text } of goals) if ((await readGoal(await resources.reader(), id, text)).events.length > 0) return;
  if (goals[0]) throw new Problem(`No event was found in the goal “${goals[0].text}”: say who does what.`, "bad-call");
  throw new Problem("There is nothing to go on yet: write an opening or add a goal.", "bad-call");
}

async function sourcesFor(resources: Resources, { inference }: DraftInput): Promise<Sources> {
  const comet = (inference?.includes("comet") ?? true) ? await resources.comet() : undefined;
  if (inference?.includes("comet") && !comet)
    throw new Problem("The commonsense model is not installed: run “throughline models install”.", "model-missing");
  return { comet, mirror: (inference?.includes("conceptnet") ?? true) ? await resources.mirror() : undefined };
}

/**
 * Inferences do not change which sentence wins, and the commonsense model is slow, so it runs on each only when asked.
 * ConceptNet is quick, and gives a small writer's suggestions their reasons.
 */
function expandingOf({ method, alpha, inference }: DraftInput, sources: Sources): Sources {
  if (method === "templates" || alpha !== undefined || inference !== undefined) return sources;
  return method === "passages" ? {} : { mirror: sources.mirror };
}

/** The first sentence after the caret, read in its place. */
async function followingIn(resources: Resources, world: World, text = "") {
  const [first] = splitSentences(text);
  const read = first && (await (await resources.reader()).readOn(world, text.slice(first.start, first.end)));
  const goal = read && graphGoal("following", read.last!);
  return goal?.events.length ? goal : undefined;
}

/** It is loaded before the book is read, so that a missing one is told at once. */
async function writerFor(
  resources: Resources,
  { method, server, model }: DraftInput,
  afresh: boolean | undefined,
  signal: AbortSignal,
): Promise<(preface: Preface) => Proposer> {
  if (method === "templates") return resources.templates().then((templates) => () => templates);
  if (server) return ServerProposer.connect(server, signal);
  const writer = await resources.models.writer(waiting(signal), model);
  if (afresh) writer.language.keepOnly([]);
  return (preface) => new ModelProposer(writer.language, writer, preface);
}

/** As the Scene panel has it. A scene with no narration yet is told as the one before, unless the writer says otherwise. */
export function narrationAt(book: Book): Partial<Narration> {
  const shown = endOf(book).findLast(({ sentences }) => sentences.some(isNarrated))?.told;
  const chosen = book.scenes.at(-1)?.given.viewpoint;
  return { person: chosen?.person ?? shown?.person, tense: chosen?.tense ?? shown?.tense };
}

interface Piece {
  /** Rounding differs with what else is in the model's cache, so a seed repeats its draft only from an empty one. */
  afresh?: boolean;
}

export async function prepare(resources: Resources, input: DraftInput, signal: AbortSignal, { afresh }: Piece = {}) {
  await check(resources, input);
  const proposerWith = await writerFor(resources, input, afresh, signal);
  const book = await readBook(resources, input, { signal }, { toWriteOn: true });
  const fromStory = input.goalStory === undefined ? [] : await goalsOfStory(resources, book, input.goalStory, signal);
  // The window follows the whole story's goals through the book, and sends only those that it has found open.
  const asked = input.goals.map((goal) => (input.soFar && !goal.sceneId ? { ...goal, isMarkedUnmet: true } : goal));
  const progress = [...(await trackGoals(resources, book, asked, signal)), ...fromStory];
  const goals = progress.map(({ goal }) => goal);

  const scene = endOf(book).at(-1);
  const present = presentIn(book, namesIn(progress));
  const own = await ownFactsIn(
    resources,
    present.flatMap(({ entry }) => entry ?? []),
  );
  const outline = input.method === "outline" ? goals.filter(({ isForbidden }) => !isForbidden) : [];
  const said = [input.note, input.synopsis, ...outline.map(({ claim }) => claim)];
  const preface = {
    note: said.join(" ").replace(/\s+/g, " ").trim(),
    background: backgroundOf(book, present, own),
  };
  const matcher = await resources.matcher(waiting(signal));
  const workers = {
    reader: await resources.reader(),
    matcher: { ...matcher, aliases: scene ? aliasesIn(book, scene, goals) : matcher.aliases },
    scripts: await resources.scripts(),
    sources: await sourcesFor(resources, input),
    proposer: proposerWith(preface),
    guard: guardOf(book, await checkersOf(resources, waiting(signal))),
  };
  const outset = {
    ...input,
    scenes: [World.empty, ...endOf(book).map(({ world }) => world)],
    narration: narrationAt(book),
    progress,
    isMidWord: mayEndMidWord(input.scenes.at(-1)?.text ?? ""),
    expanding: expandingOf(input, workers.sources),
    // Only the reader can put goals in order, and the outline has none.
    ordered: input.ordered || input.method === "outline",
    background: [preface.note, preface.background, input.instruction].join(" "),
    following: await followingIn(resources, scene?.world ?? World.empty, input.following),
  };
  return { book, present, own, progress, ...(await begin(workers, outset, signal)) };
}
