import { randomInt } from "node:crypto";
import { type Command, Option } from "commander";
import type { endingCalls } from "../../../shared/calls/endings";
import {
  type Ending,
  ENDINGS_OFFERED,
  isShortStory,
  leanedOn,
  type Mood,
  MOODS,
  SETTLED,
} from "../../../shared/endings";
import { sum } from "../../../shared/lists";
import { Problem } from "../../../shared/problem";
import { BLOCK_GAP } from "../../../shared/prose";
import { RESOLUTIONS_OFFERED } from "../../../shared/resolutions";
import type { InputOf } from "../../../shared/rpc";
import { countWords } from "../../../shared/words";
import { readBookFile } from "../../services/story-file";
import { batchOption, goalOption, goalsFrom, readCases, wholeNumber } from "./cases";
import { type Engine, withEngine } from "./engine";
import { megabytes, print, type Printing, tick, withProgress } from "./output";
import { resolve } from "./resolve";
import { withWriterOptions, writerFrom, type WriterOptions } from "./writer-options";

interface Options extends Printing, WriterOptions {
  goal?: string[];
  soThat?: string;
  mood?: Mood;
  leanOn?: number;
  count?: number;
  seed?: number;
  batch?: string;
  book?: boolean;
}

type Story = InputOf<(typeof endingCalls)["endings.tree"]>;

const QUOTED = 110;

function wishesIn(options: Options) {
  const { soThat, mood, count, seed = randomInt(2 ** 31) } = options;
  return { soThat, mood, count, seed, ...writerFrom(options) };
}

const isBook = ({ scenes }: Story) => !isShortStory(scenes.map(({ text }) => countWords(text)));

/** The endings, and a node for each sentence. Spans count into the scenes joined as one text. */
async function ended(ask: Engine, story: Story, options: Options, report?: (sofar: Ending[]) => void) {
  const sentences = await ask("endings.tree", story);
  const leanOn = options.leanOn === undefined ? undefined : sentences[options.leanOn - 1];
  if (options.leanOn !== undefined && !leanOn)
    throw new Problem(`Choose a sentence to lean on from 1 to ${sentences.length}.`, "bad-call");
  const wishes = { ...wishesIn(options), leanOn, lastAlone: isBook(story), soFar: isBook(story) };
  const endings = await ask("endings.propose", { ...story, ...wishes }, { report });

  const lengths = story.scenes.map(({ text }) => text.length + BLOCK_GAP.length);
  const offsets = new Map(story.scenes.map(({ id }, place) => [id, sum(lengths.slice(0, place))]));
  return {
    endings: endings.map(({ leansOn, goals, ...rest }) => ({
      ...rest,
      leansOn: leanedOn(sentences, { leansOn }),
      meets: goals.filter(({ meets }) => meets).map(({ text }) => text),
    })),
    tree: sentences.map(({ parent, relation, sceneId, start, end }) => {
      const offset = offsets.get(sceneId)!;
      return { parent, relation, start: offset + start, end: offset + end };
    }),
    seed: wishes.seed,
  };
}

function describe({ endings, tree }: Awaited<ReturnType<typeof ended>>, story: string): string {
  const described = endings.map(({ text, leansOn, relation, meets, thread }, index) => {
    const leaned = story.slice(tree[leansOn]?.start, tree[leansOn]?.end).replace(/\s+/g, " ");
    const quoted = leaned.length > QUOTED ? `${leaned.slice(0, QUOTED).replace(/\s\S*$/, "")}…` : leaned;
    const notes = [
      `Leans on sentence ${leansOn + 1} (${relation}): ${quoted}`,
      ...meets.map((goal) => `${tick(true)} ${goal}`),
      ...(thread ? [SETTLED[thread]] : []),
    ];
    return [`${index + 1}. ${text}`, ...notes].join("\n   ");
  });
  return described.join("\n\n");
}

/** A story that cannot be ended does not stop a batch. */
function asReason(error: unknown) {
  if (!(error instanceof Problem && error.code === "no-ending")) throw error;
  return { endings: [], tree: [], reason: error.message };
}

async function end(ask: Engine, file: string | undefined, options: Options): Promise<void> {
  if (options.batch !== undefined && file === undefined) {
    for (const story of await readCases(options.batch))
      console.log(JSON.stringify(await ended(ask, story, options).catch(asReason)));
    return;
  }
  if (file === undefined || options.batch) throw new Problem("Name one file to end, or give --batch.", "bad-call");
  const story = { ...(await readBookFile(file)), goals: goalsFrom(options.goal) };
  if (options.book) return resolve(ask, file, { ...story, ...wishesIn(options) }, options);
  const result = await withProgress((show) => {
    const total = (options.count ?? ENDINGS_OFFERED) + 1;
    show("Writing endings", 0, total);
    return ended(ask, story, options, (sofar) => show("Writing endings", sofar.length, total));
  });
  const text = story.scenes.map((scene) => scene.text).join(BLOCK_GAP);
  print(options, { text, ...result }, () => describe(result, text));
  if (isBook(story))
    console.error("These close the last scene. For ways that the whole book could come out, add --book.");

  const missing = (await ask("models.list", {})).models.find(({ role, installed }) => role === "endings" && !installed);
  if (missing)
    console.error(
      `For the ending model’s too, run “throughline models install ${missing.id}” (${megabytes(missing.downloadBytes)}).`,
    );
}

export function addEnd(program: Command): void {
  withWriterOptions(program.command("end"))
    .description("propose endings for a story or a book’s last scene, or ways for the book to come out")
    .argument("[file]", "a project, or any file that import takes")
    .addOption(
      new Option("--book", "ways for the whole book to come out, and the threads that each pays off").conflicts([
        "leanOn",
        "batch",
      ]),
    )
    .addOption(goalOption())
    .option("--so-that <text>", "what the ending must bring about")
    .addOption(new Option("--mood <name>", "how it should feel").choices(MOODS))
    .option("--lean-on <n>", "the sentence that every ending should lean on, counted from 1", wholeNumber)
    .option(
      "--count <n>",
      `how many endings (default: ${ENDINGS_OFFERED}, or ${RESOLUTIONS_OFFERED} with --book)`,
      wholeNumber,
    )
    .option("--seed <n>", "repeats the endings (default: new ones each time)", wholeNumber)
    .addOption(batchOption().conflicts("goal"))
    .option("--json", "print one JSON object")
    .action((file: string | undefined, options: Options) => withEngine((ask) => end(ask, file, options)));
}
