/** Proposes through an OpenAI-compatible server. The reader still steers and judges. */
import { sum } from "../../../../shared/lists";
import type { Server } from "../../../../shared/server";
import type { Random } from "../../runtime";
import type { Preface } from "../prompt";
import { firstSentence, type Proposer, type Request, SAMPLING, type Sequel } from "../proposer";
import { refuseSilence, restOf, spoken } from "./answers";
import { answersTo } from "./batch";
import type { Answer, ServerClient } from "./client";
import { connect } from "./connection";
import { messagesFor } from "./messages";

export { serverAuthor } from "./author";
export { findServers, modelsAt } from "./find";

const MOST_TOKENS = 80;

const lettersOf = (text: string) => text.toLowerCase().replace(/[^a-z]/g, "");

function withOpening(sentence: string, opening = ""): string {
  const rest = restOf(sentence, opening);
  return rest && opening + rest;
}

export class ServerProposer implements Proposer {
  private answers: Answer[] = [];

  private constructor(
    private readonly client: ServerClient,
    private readonly model: string,
    private readonly preface: Preface,
  ) {}

  static async connect(server: Server, signal: AbortSignal) {
    const { client, model } = await connect(server, signal);
    return (preface: Preface) => new ServerProposer(client, model, preface);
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
    refuseSilence(this.answers);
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
