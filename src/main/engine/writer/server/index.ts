/** Proposes through an OpenAI-compatible server. The reader still steers and judges. */
import { sum } from "../../../../shared/lists";
import { Problem } from "../../../../shared/problem";
import { NO_MODEL, type Server } from "../../../../shared/server";
import type { Random } from "../../runtime";
import type { Preface } from "../prompt";
import { firstSentence, type Proposer, type Request, SAMPLING, type Sequel } from "../proposer";
import { typeset } from "../wording";
import { isOnThisComputer, rootOf } from "./address";
import { answersTo } from "./batch";
import { type Answer, ServerClient } from "./client";
import { destinationsAt } from "./destinations";
import { messagesFor } from "./messages";

export { findServers, modelsAt } from "./find";

const MOST_TOKENS = 80;

const spoken = (text: string) => text.replace(/^\s*<think>.*?(<\/think>|$)/s, "").trimStart();
const lettersOf = (text: string) => text.toLowerCase().replace(/[^a-z]/g, "");
const plain = (text: string) => typeset(text.trim(), { curly: false, single: false });

/** A chat model may repeat the words that it was to begin with, go on from them, or ignore them. */
function withOpening(sentence: string, opening = ""): string {
  if (plain(sentence).startsWith(plain(opening))) return opening + sentence.slice(opening.trim().length);
  return /^\p{Ll}/u.test(sentence) ? `${opening} ${sentence}` : "";
}

function refuseToLeave(place: string | null): void {
  if (!place) return;
  const advice = "agree to that in Models, or with --allow-remote";
  throw new Problem(`Your text would leave this computer for ${place}: ${advice}.`, "leaves-machine");
}

function nothingWritten(answers: Answer[]): Problem {
  const hasThought = answers.some(({ text, hasThought }) => hasThought || text.includes("<think>"));
  const cause = hasThought
    ? "only thought: turn its thinking off there, or choose another"
    : "wrote nothing: choose another";
  return new Problem(`The server's model ${cause}.`, "server");
}

export class ServerProposer implements Proposer {
  private answers: Answer[] = [];

  private constructor(
    private readonly client: ServerClient,
    private readonly model: string,
    private readonly preface: Preface,
  ) {}

  static async connect({ address, model, mayLeave }: Server, signal: AbortSignal) {
    const root = rootOf(address);
    if (!mayLeave && !isOnThisComputer(root)) refuseToLeave(root.hostname);
    const client = new ServerClient(root);
    const name = model ?? (await client.models(signal))[0];
    if (name === undefined) throw new Problem(NO_MODEL, "server");
    // A name may have come to stand for a cloud model since it was chosen, so this is asked each time.
    if (!mayLeave) refuseToLeave((await destinationsAt(client, signal))(name));
    return (preface: Preface) => new ServerProposer(client, name, preface);
  }

  /** Each candidate is a request of its own, since servers differ in what they make of `n`. */
  async propose(requests: Request[], random: Random, signal: AbortSignal): Promise<string[]> {
    const chats = requests.map((request) => ({
      model: this.model,
      messages: messagesFor(request, this.preface),
      temperature: request.isSafe ? 0 : SAMPLING.temperature,
      seed: Math.floor(random() * 2 ** 31),
      max_tokens: MOST_TOKENS,
    }));
    const isEnough = (text: string) => firstSentence(spoken(text)) !== undefined;
    this.answers = await answersTo(this.client, chats, isEnough, signal);
    const texts = this.answers.map(({ text }) => spoken(text));
    if (texts.every((text) => text === "")) throw nothingWritten(this.answers);
    return texts.map((text, index) => withOpening(firstSentence(text) ?? text, requests[index]?.opening));
  }

  /** A server scores only what it has just written. Anything else counts as usual, which leaves the choice to the reader. */
  likelihood(pairs: Sequel[]) {
    const all = this.answers.flatMap(({ tokens }) => tokens.map(({ logprob }) => logprob));
    const usual = [sum(all) / (all.length || 1)];
    const scores = pairs.map(({ next: [first] }) => {
      const letters = lettersOf(first?.text ?? "");
      const { tokens = [] } = this.answers.find(({ text }) => lettersOf(text).startsWith(letters)) ?? {};
      let told = 0;
      const own = tokens.filter(({ token }) => (told += lettersOf(token).length) <= letters.length);
      return own.length > 0 ? own.map(({ logprob }) => logprob) : usual;
    });
    return Promise.resolve(scores.map((each) => ({ total: sum(each), tokens: each.length })));
  }
}
