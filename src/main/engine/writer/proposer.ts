import { at, sum } from "../../../shared/lists";
import { BLOCK_GAP } from "../../../shared/prose";
import { splitSentences } from "../../../shared/sentences";
import type { DraftSentence } from "../../../shared/story";
import type { Language } from "../models";
import { type Branch, type Random, seeded } from "../runtime";
import { holdTo, splitLastWord } from "./half-word";
import { gapBefore } from "./page";
import { type Manner, PLOTS, type Preface, Prompter } from "./prompt";
import type { Steer } from "./steer";

export type Story = readonly DraftSentence[];

/** A subject, or null for a blank, and an entity with so many blanks before and after it. */
export interface Template {
  subject: string | null;
  before: number;
  entity: string;
  after: number;
}

export interface Request {
  story: Story;
  steer: Steer;
  /** Words that the sentence must begin with. */
  opening?: string;
  /** The last of those may be only half typed. */
  isMidWord?: boolean;
  /** Asks for the likeliest words, not for a sample. */
  isSafe?: boolean;
  /** For a proposer that fills templates. */
  around?: Template[];
  /** Is told the words after the opening, as they come, by a proposer that can. */
  hear?: (text: string) => void;
}

/** Sentences that might come next. */
export interface Sequel {
  story: Story;
  next: Story;
  /** They are goals in some order: the first few, or all. */
  plot?: "begun" | "whole";
}

/** Whatever can offer next sentences. The reader does the steering and the judging. */
export interface Proposer {
  /** One sentence a request, as it came, with any space or line break before it. */
  propose(requests: Request[], random: Random, signal: AbortSignal): Promise<string[]>;
  /** Reads the prompts ahead of time, if that makes proposing sooner. */
  prime?(requests: Request[], signal: AbortSignal): Promise<void>;
  /** For each story, the log probability of some sentences coming next, and how many tokens they are. */
  likelihood(pairs: Sequel[], signal: AbortSignal): Promise<{ total: number; tokens: number }[]>;
}

/** Warm enough for candidates to differ, and cool enough for them to make sense. */
export const SAMPLING = { temperature: 0.9, floor: 0.08, mostTokens: 40 };

/** A sentence is over once the next has begun, or a line or a note in brackets follows it. */
export const firstSentence = (text: string) => {
  const [first, second] = splitSentences(text.replace(/(?<=\S)\s*[\n[]/, "$&\n\nNext"));
  return second && text.slice(0, first?.end);
};

export async function likelihoodsBy(
  model: Language,
  promptOf: (sequel: Sequel) => number[],
  pairs: Sequel[],
  signal: AbortSignal,
) {
  const encoded = pairs.map((sequel) => ({
    prompt: promptOf(sequel),
    tokens: sequel.next.flatMap((sentence, index) =>
      model.vocabulary.encode((sequel.story.length + index > 0 ? gapBefore(sentence) : "") + sentence.text),
    ),
  }));
  model.keepOnly(encoded.map(({ prompt, tokens }) => [...prompt, ...tokens]));
  const scores = await model.score(encoded, signal);
  return scores.map((each, index) => ({ total: sum(each), tokens: at(encoded, index).tokens.length }));
}

/** Goals as one more of `PLOTS`. */
function asPlot({ next, plot }: Sequel): Sequel {
  const text = next.map((goal) => goal.text).join(" ") + (plot === "whole" ? BLOCK_GAP : "");
  return { story: [], next: [{ text, startsParagraph: false }] };
}

/** The part of an opening that goes in the prompt, and the part that the model has to spell again. */
const partsOf = ({ opening = "", isMidWord }: Request) =>
  isMidWord ? splitLastWord(opening) : ([opening, ""] as const);

/** Proposes with a local model, all the candidates in one packed run. */
export class ModelProposer implements Proposer {
  private readonly prompter: Prompter;

  constructor(
    private readonly model: Language,
    private readonly manner: Manner,
    preface?: Preface,
  ) {
    this.prompter = new Prompter(model.vocabulary, manner, preface);
  }

  async propose(requests: Request[], random: Random, signal: AbortSignal): Promise<string[]> {
    const prompts = this.promptsFor(requests);
    const { controls, encode } = this.model.vocabulary;
    // A writer that was shown notes in brackets would start with one of its own.
    const endings = [...controls, ...encode("["), ...encode(" [").slice(-1)];
    const typedIn = (index: number) => partsOf(at(requests, index))[1];
    const branches = prompts.map((prompt, index): Branch => ({
      ...SAMPLING,
      ...(at(requests, index).isSafe && { floor: 1 }),
      prompt,
      random: seeded(Math.floor(random() * 2 ** 31)),
      isDone: (text) => {
        at(requests, index).hear?.((firstSentence(text) ?? text).slice(typedIn(index).length));
        return firstSentence(text) !== undefined;
      },
      steer: (logits, { text }) => {
        holdTo(typedIn(index), text, logits, this.model.vocabulary);
        if (!/[.!?…]["”’']?$/.test(text)) for (const token of endings) logits[token] = -Infinity;
      },
    }));
    const written = await this.model.generate(branches, signal);
    return written.map(({ text }, index) => partsOf(at(requests, index))[0] + (firstSentence(text) ?? text));
  }

  async prime(requests: Request[], signal: AbortSignal): Promise<void> {
    await this.model.next(this.promptsFor(requests), signal);
  }

  likelihood(pairs: Sequel[], signal: AbortSignal) {
    if (this.manner.adapted || !pairs[0]?.plot)
      return likelihoodsBy(this.model, ({ story }) => this.prompter.story(story), pairs, signal);
    return likelihoodsBy(this.model, () => this.model.vocabulary.encode(PLOTS), pairs.map(asPlot), signal);
  }

  /** All else is dropped from the model's cache. */
  private promptsFor(requests: Request[]): number[][] {
    const prompts = requests.map((request) => [
      ...this.prompter.steered(request.story, request.steer),
      ...this.model.vocabulary.encode(partsOf(request)[0]),
    ]);
    this.model.keepOnly(prompts);
    return prompts;
  }
}
