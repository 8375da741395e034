import { at, sum } from "../../../shared/lists";
import { splitSentences } from "../../../shared/sentences";
import type { DraftSentence } from "../../../shared/story";
import { type Branch, type LanguageModel, type Random, seeded } from "../runtime";
import { gapBefore } from "./page";
import { Prompter } from "./prompt";
import type { Steer } from "./steer";

export type Story = readonly DraftSentence[];

export interface Request {
  story: Story;
  steer: Steer;
  /** Words that the sentence must begin with. */
  opening?: string;
}

/** Whatever can offer next sentences. The reader does the steering and the judging. */
export interface Proposer {
  /** One sentence a request, as it came, with any space or line break before it. */
  propose(requests: Request[], random: Random, signal: AbortSignal): Promise<string[]>;
  /** For each story, the log probability of some sentences coming next, and how many tokens they are. */
  likelihood(pairs: { story: Story; next: Story }[], signal: AbortSignal): Promise<{ total: number; tokens: number }[]>;
}

/** Warm enough for candidates to differ, and cool enough for them to make sense. */
const SAMPLING = { temperature: 0.8, floor: 0.08, mostTokens: 40 };

/** A sentence is over once the next has begun, or a line or a note in brackets follows it. */
const firstSentence = (text: string) => {
  const [first, second] = splitSentences(text.replace(/(?<=\S)\s*[\n[]/, "$&\n\nNext"));
  return second && text.slice(0, first?.end);
};

/** Proposes with a local model, all the candidates in one packed run. */
export class ModelProposer implements Proposer {
  private readonly prompter: Prompter;

  constructor(
    private readonly model: LanguageModel,
    adapted: boolean,
    background = "",
  ) {
    this.prompter = new Prompter(model.vocabulary, adapted, background);
  }

  async propose(requests: Request[], random: Random, signal: AbortSignal): Promise<string[]> {
    const prompts = requests.map(({ story, steer, opening = "" }) => [
      ...this.prompter.steered(story, steer),
      ...this.model.vocabulary.encode(opening),
    ]);
    this.model.keepOnly(prompts);
    const branches = prompts.map((prompt): Branch => ({
      ...SAMPLING,
      prompt,
      random: seeded(Math.floor(random() * 2 ** 31)),
      isDone: (text) => firstSentence(text) !== undefined,
      steer: (logits, { text }) => {
        if (!/[.!?…]["”’']?$/.test(text)) for (const token of this.model.vocabulary.controls) logits[token] = -Infinity;
      },
    }));
    const written = await this.model.generate(branches, signal);
    return written.map(({ text }, index) => (at(requests, index).opening ?? "") + (firstSentence(text) ?? text));
  }

  async likelihood(pairs: { story: Story; next: Story }[], signal: AbortSignal) {
    const encoded = pairs.map(({ story, next }) => ({
      prompt: this.prompter.story(story),
      tokens: next.flatMap((sentence, index) =>
        this.model.vocabulary.encode((story.length + index > 0 ? gapBefore(sentence) : "") + sentence.text),
      ),
    }));
    this.model.keepOnly(encoded.map(({ prompt, tokens }) => [...prompt, ...tokens]));
    const scores = await this.model.score(encoded, signal);
    return scores.map((each, index) => ({ total: sum(each), tokens: at(encoded, index).tokens.length }));
  }
}
