import { randomInt } from "node:crypto";
import { type Command, Option } from "commander";
import type { EngineCalls } from "../../../shared/calls/engine";
import { Problem } from "../../../shared/problem";
import { BLOCK_GAP } from "../../../shared/prose";
import type { InputOf } from "../../../shared/rpc";
import type { Draft, DraftSentence } from "../../../shared/story";
import { readBookFile, readStoryFile } from "../../services/story-file";
import { batchOption, goalOption, goalsFrom, readCases, wholeNumber } from "./cases";
import { type Engine, withEngine } from "./engine";
import { print, printable, type Printing, tick } from "./output";

interface Options extends Printing {
  opening?: string;
  goal?: string[];
  goalStory?: string;
  sentences?: number;
  seed?: number;
  model?: string;
  inOrder?: boolean;
  batch?: string;
}

type Request = InputOf<EngineCalls["story.draft"]>;

const asResult = ({ sentences, goals, score, stopped }: Draft) => ({
  sentences: sentences.map(({ text, startsParagraph }) => ({ text, startsParagraph })),
  goal: goals.map(({ text, met, sentence }) => ({ text, met, sentence })),
  score,
  stopped,
});

export function describeDraft(opening: string, { sentences, goals, stopped }: Draft): string {
  const prose = sentences.reduce(
    (told, { text, startsParagraph }) => told + (startsParagraph ? BLOCK_GAP : " ") + text,
    opening,
  );
  const unmet = goals.filter(({ met }) => !met).length;
  const ending =
    stopped === "limit" && unmet > 0
      ? `Stopped after ${sentences.length} sentences, with ${unmet} of ${goals.length} goals unmet.`
      : "";
  return [prose.trim(), goals.map(({ text, met }) => `${tick(met)} ${text}`).join("\n"), ending]
    .filter(Boolean)
    .join("\n\n");
}

/** Drafts, and ticks off each goal on standard error as the best draft so far meets it. */
export function draftAloud(ask: Engine, request: Request): Promise<Draft> {
  const ticked = new Set<string>();
  function report(sentences: DraftSentence[]): void {
    const met = sentences.flatMap(({ meets = [] }) => meets).filter((id) => ticked.size < ticked.add(id).size);
    const goals = request.goals.filter(({ id }) => met.includes(id)).map(({ text }) => `  ${tick(true)} ${text}`);
    console.error(printable(`Sentence ${sentences.length}${goals.join("")}`));
  }
  return ask("story.draft", request, { report });
}

async function write(ask: Engine, file: string | undefined, options: Options): Promise<void> {
  const target = options.goalStory === undefined ? undefined : await readStoryFile(options.goalStory);
  const settings = {
    seed: options.seed ?? randomInt(2 ** 31),
    model: options.model,
    limit: options.sentences,
    goalStory: target?.map(({ text }) => text).join(BLOCK_GAP),
    ordered: options.inOrder ?? target !== undefined,
  };
  if (options.batch !== undefined) {
    if (file !== undefined) throw new Problem("Give a file or --batch, not both.", "bad-call");
    for (const story of await readCases(options.batch)) {
      console.log(JSON.stringify(asResult(await ask("story.draft", { ...story, ...settings }))));
    }
    return;
  }

  const book: Pick<Request, "scenes" | "bible"> = file === undefined ? { scenes: [] } : await readBookFile(file);
  const { opening = "" } = options;
  // An opening goes on from the file's last scene.
  const last = opening ? book.scenes.pop() : undefined;
  if (opening)
    book.scenes.push({ ...last, id: "opening", text: [last?.text, opening].filter(Boolean).join(BLOCK_GAP) });
  const draft = await draftAloud(ask, { ...book, goals: goalsFrom(options.goal), ...settings });
  print(options, { ...asResult(draft), seed: settings.seed }, () => describeDraft(opening, draft));
}

export function addWrite(program: Command): void {
  program
    .command("write")
    .description("continue a text until its goals are true")
    .argument("[file]", "a project, or any file that import takes")
    .option("--opening <text>", "the text to continue")
    .addOption(goalOption())
    .option("--goal-story <file>", "a story whose events are the goals")
    .option("--in-order", "meet the goals in the order given, instead of working one out")
    .option("--sentences <n>", "the most sentences to write (default: two a goal, and three more)", wholeNumber)
    .option("--seed <n>", "repeats a story (default: a new one each time)", wholeNumber)
    .option("--model <id>", "the writer, from “models list”")
    .addOption(new Option("--method <name>", "how sentences are proposed").choices(["guided"]).default("guided"))
    .addOption(batchOption().conflicts(["goal", "opening"]))
    .option("--json", "print one JSON object")
    .action((file: string | undefined, options: Options) => withEngine((ask) => write(ask, file, options)));
}
