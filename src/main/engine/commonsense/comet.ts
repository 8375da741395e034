/** COMET-style inference (StoRM, section 3.2): a small sequence model that completes tuples of ATOMIC and ConceptNet. */
import { LRUCache } from "lru-cache";
import { at, sum } from "../../../shared/lists";
import { type Event, inSlot, type Participant, thirdPerson } from "../reader";
import { beamSearch, TextToText } from "../runtime";
import { isOffensive } from "./offence";

/** Asked of a deed, whose doer is "John" and whose other person is "Tom"; the last two are asked of a thing. */
export const QUESTIONS = ["need", "intent", "effect", "reaction", "want", "before", "after", "place", "use"] as const;
export type Question = (typeof QUESTIONS)[number];

const BEAM = 3;
const MOST_TOKENS = 8;

const isPerson = ({ entity }: Participant) => entity?.kind === "character" && !entity.animal;

function wordsFor(participant: Participant): string {
  const { entity, lemma, preposition, word } = participant;
  const name = !entity ? lemma : entity.named ? entity.name : `the ${word.class === "NOUN" ? word.lower : entity.name}`;
  return `${preposition} ${isPerson(participant) ? "Tom" : name}`.trim();
}

/** A deed with no doer, as the model's answers have it: "buy the ticket". */
export function deedOf(event: Event): string {
  const others = inSlot(event, "recipient", "object", "complement", "oblique").slice(0, 2).map(wordsFor);
  return [event.verb, ...others, ...(event.content ? ["to", deedOf(event.content)] : [])].join(" ");
}

/** An event as the model is asked about it: "John buys the ticket". */
export function headOf(event: Event): string {
  const [subject] = inSlot(event, "subject");
  return `${!subject || isPerson(subject) ? "John" : wordsFor(subject)} ${deedOf(event).replace(/^\S+/, thirdPerson)}`;
}

export class Comet {
  private readonly answers = new LRUCache<string, string[]>({ max: 20_000 });

  private constructor(private readonly model: TextToText) {}

  static async load(folder: string): Promise<Comet> {
    return new Comet(await TextToText.load(folder));
  }

  /** The likeliest answers to each question, best first. All share one run of the encoder and one beam search. */
  async infer(head: string, questions: readonly Question[]): Promise<string[][]> {
    const keyOf = (question: Question) => `${question} ${head}`;
    const open = questions.filter((question) => this.answers.get(keyOf(question)) === undefined);
    if (open.length > 0) {
      const search = { prompts: open.map((one) => this.promptFor(one)), width: BEAM, mostTokens: MOST_TOKENS };
      for (const [index, beams] of (await beamSearch(await this.given(head), search)).entries()) {
        const whole = beams.filter(({ tokens }) => tokens.length < MOST_TOKENS);
        const tails = whole.map(({ tokens }) => this.model.vocabulary.decode(tokens).trim());
        this.answers.set(
          keyOf(at(open, index)),
          tails.filter((tail) => tail && !isOffensive(tail)),
        );
      }
    }
    return questions.map((question) => this.answers.get(keyOf(question))!);
  }

  /** The log probability of each answer. */
  async likelihoods(head: string, answers: [Question, tail: string][]): Promise<number[]> {
    const pairs = answers.map(([question, tail]) => ({
      prompt: this.promptFor(question),
      tokens: this.model.tokensOf(tail),
    }));
    return (await (await this.given(head)).score(pairs)).map(sum);
  }

  private promptFor(question: Question): number[] {
    return [this.model.config.start, ...this.model.vocabulary.encode(question)];
  }

  private async given(head: string) {
    return this.model.given(await this.model.encode(this.model.tokensOf(head)));
  }
}
