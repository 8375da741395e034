import { randomInt } from "node:crypto";
import { type Command, InvalidArgumentError, Option } from "commander";
import { type DraftInput, INFERENCE, METHODS } from "../../../shared/calls/story";
import { BLOCK_GAP } from "../../../shared/prose";
import { readStoryFile } from "../../services/story-file";
import { batchOption, goalOption, wholeNumber } from "./cases";
import type { Printing } from "./output";
import { withWriterOptions, writerFrom, type WriterOptions } from "./writer-options";

type PassedOn = "method" | "words" | "alpha" | "beam" | "stop" | "inference" | "allTemplates" | "midSentence";

export interface WriteOptions
  extends
    Printing,
    WriterOptions,
    Pick<DraftInput, PassedOn | "note" | "synopsis" | "instruction" | "avoid" | "following"> {
  opening?: string;
  goal?: string[];
  never?: string[];
  goalStory?: string;
  sentences?: number;
  seed?: number;
  inOrder?: boolean;
  anyOrder?: boolean;
  why?: boolean;
  batch?: string;
}

function share(text: string): number {
  if (!/^(0?\.\d+|0|1(\.0+)?)$/.test(text)) throw new InvalidArgumentError("Give a number from 0 to 1.");
  return Number(text);
}

function sources(text: string): DraftInput["inference"] {
  const names = text.toLowerCase().split(/[\s,]+/);
  const known = INFERENCE.filter((source) => names.includes(source));
  if (names.every((name) => name === "none" || known.some((source) => source === name))) return known;
  throw new InvalidArgumentError(`Give ${INFERENCE.join(", ")}, both with a comma between them, or none.`);
}

export const withWriteOptions = (command: Command) =>
  withWriterOptions(command)
    .option("--opening <text>", "the text to continue")
    .addOption(goalOption())
    .option("--never <text...>", "something that must not happen")
    .option("--goal-story <file>", "a story whose events are the goals")
    .option("--in-order", "meet the goals in the order given, instead of working one out")
    .addOption(new Option("--any-order", "work out an order for a goal story's events too").conflicts("inOrder"))
    .option("--sentences <n>", "the most sentences to write", wholeNumber)
    .option("--words <n>", "reach the goals over about this many words (default: directly)", wholeNumber)
    .option("--note <text>", "genre and tone (default: the project's note)")
    .option("--synopsis <text>", "what the scene is about, or the premise of an opening")
    .option("--instruction <text>", "for this once, such as “make it tense”")
    .option("--avoid <word...>", "words to do without (default: the project's)")
    .option("--mid-sentence", "finish the text's last sentence first")
    .option("--following <text>", "the text that comes next, to lead into")
    .option("--why", "show each step's candidates, and why one won")
    .option("--seed <n>", "repeats a story (default: a new one each time)", wholeNumber)
    .addOption(
      new Option("--method <name>", "how to write (default: passages, or guided for a small writer)").choices(METHODS),
    )
    .option("--all-templates", "fill every template of every entity, which takes many minutes a sentence")
    .option("--alpha <share>", "the weight of inferences in the score (default: 0.1)", share)
    .option(
      "--beam <n>",
      "how many stories are kept at each step (default: 2), or paragraphs proposed (3)",
      wholeNumber,
    )
    .option("--stop <score>", "stop at this score, even with goals unmet", share)
    .option(
      "--inference <sources>",
      "conceptnet, comet, both or none (default: no comet, unless --alpha is given)",
      sources,
    )
    .addOption(batchOption().conflicts(["goal", "never", "opening"]))
    .option("--json", "print one JSON object");

/** What the options say about any story that is to be written. */
export async function settingsFrom(options: WriteOptions) {
  const { method, words, alpha, beam, stop, inference, allTemplates, midSentence, instruction, following } = options;
  const target = options.goalStory === undefined ? undefined : await readStoryFile(options.goalStory);
  return {
    ...writerFrom(options),
    ...{ method, words, alpha, beam, stop, inference, allTemplates, midSentence, instruction, following },
    seed: options.seed ?? randomInt(2 ** 31),
    limit: options.sentences,
    goalStory: target?.map(({ text }) => text).join(BLOCK_GAP),
    ordered: options.inOrder ?? (target !== undefined && !options.anyOrder),
  };
}
