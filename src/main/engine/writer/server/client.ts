/** The routes of an OpenAI-compatible server that writing needs. */
import { TextDecoderStream } from "node:stream/web";
import { createParser } from "eventsource-parser";
import { z } from "zod";
import { defused, withoutJoiners } from "./controls";
import { breakdown, complaintIn, refusal, ServerFailure } from "./failures";

/** A server may have to load its model before it answers. */
const SILENCE_SECONDS = 120;
const AT_ONCE = 4;

/** llama-server turns thinking off by the template's argument, and Ollama by the effort. */
const WITHOUT_EFFORT = { logprobs: true, chat_template_kwargs: { enable_thinking: false } };
/** What a request adds to the standard. A server that refuses one set is given the next. */
const EXTRAS = [{ ...WITHOUT_EFFORT, reasoning_effort: "none" }, WITHOUT_EFFORT, {}];

const Tokens = z.int().positive().optional().catch(undefined);
const Listed = z.object({
  id: z.string(),
  /** vLLM's name for a model's context, a gateway's, and llama-server's. */
  max_model_len: Tokens,
  context_length: Tokens,
  meta: z.object({ n_ctx: Tokens }).optional().catch(undefined),
});
const Listing = z.object({ data: z.array(Listed).nullable() });
const Token = z.object({ token: z.string(), logprob: z.number() });
const Words = z.object({
  content: z.string().nullish(),
  /** Ollama's name for a model's thinking, and llama-server's. */
  reasoning: z.unknown().optional(),
  reasoning_content: z.unknown().optional(),
});
const Chunk = z.object({
  choices: z.array(
    z.object({
      delta: Words.optional(),
      /** From a server that will not stream. */
      message: Words.optional(),
      logprobs: z
        .object({ content: z.array(Token) })
        .optional()
        .catch(undefined),
    }),
  ),
});

export interface Chat {
  model: string;
  messages: { role: string; content: string }[];
  temperature?: number;
  seed?: number;
  max_tokens?: number;
}

export interface Answer {
  text: string;
  /** None, from a server that gives no log-probabilities. */
  tokens: z.output<typeof Token>[];
  /** Whether the server sent the model's thinking apart from the text. */
  hasThought: boolean;
}

type IsEnough = (text: string) => boolean;

export class ServerClient {
  private dispatcher?: import("undici").Agent;
  private readonly silenceSeconds: number;
  private readonly key: string | undefined;
  /** The first of `EXTRAS` that the server is known to take. */
  private taken = 0;

  constructor(
    readonly root: URL,
    { silenceSeconds = SILENCE_SECONDS, key = process.env.THROUGHLINE_SERVER_KEY } = {},
  ) {
    this.silenceSeconds = silenceSeconds;
    this.key = key;
  }

  /** Those that can write. Ollama and LM Studio list their embedding models too. */
  async models(signal: AbortSignal): Promise<string[]> {
    return (await this.listed(signal)).map(({ id }) => id).filter((id) => !/embed/i.test(id));
  }

  /** How many tokens a model takes, if the server says. One that lists nothing may still answer. */
  async contextOf(model: string, signal: AbortSignal): Promise<number | undefined> {
    const all = await this.listed(signal).catch(() => (signal.throwIfAborted(), []));
    const own = all.length === 1 ? all[0] : all.find(({ id }) => id === model);
    return own?.meta?.n_ctx ?? own?.max_model_len ?? own?.context_length;
  }

  /** Ollama's own list of its models, or undefined from a server that has no such route. */
  async tags(signal: AbortSignal): Promise<unknown> {
    try {
      return await this.explained(signal, async () => jsonIn(await (await this.ask("../api/tags", signal)).text()));
    } catch (error) {
      if (error instanceof ServerFailure && error.status && (error.kind === "lasting" || error.status === 501)) return;
      throw error;
    }
  }

  /** Streams one answer, and hangs up as soon as it is long enough. A failure that may pass gets a second try. */
  async answer(chat: Chat, isEnough: IsEnough, signal: AbortSignal): Promise<Answer> {
    const messages = chat.messages.map((message) => ({ ...message, content: defused(message.content) }));
    let extras = this.taken;
    let hasRetried = false;
    for (;;) {
      try {
        const body = { ...chat, messages, ...EXTRAS[extras], stream: true };
        const answer = await this.explained(signal, () => this.streamed(body, isEnough, signal));
        this.taken = extras;
        return answer;
      } catch (error) {
        if (!(error instanceof ServerFailure)) throw error;
        if ((error.status === 400 || error.status === 422) && extras < EXTRAS.length - 1) extras++;
        else if (error.kind === "passing" && !hasRetried) hasRetried = true;
        else throw error;
      }
    }
  }

  private async listed(signal: AbortSignal) {
    const listing = async () => Listing.parse(await (await this.ask("models", signal)).json());
    return (await this.explained(signal, listing)).data ?? [];
  }

  private async streamed(body: object, isEnough: IsEnough, signal: AbortSignal): Promise<Answer> {
    const answer: Answer = { text: "", tokens: [], hasThought: false };
    function take(json: unknown): void {
      const complaint = complaintIn(json);
      if (complaint) throw new ServerFailure(`The server failed (${complaint}): see its log.`, "passing");
      const [choice] = Chunk.parse(json).choices;
      const words = choice?.delta ?? choice?.message;
      answer.text += withoutJoiners(words?.content ?? "");
      answer.hasThought ||= Boolean(words?.reasoning || words?.reasoning_content);
      answer.tokens.push(...(choice?.logprobs?.content ?? []));
    }
    const response = await this.ask("chat/completions", signal, body);
    if (!response.headers.get("content-type")?.includes("event-stream")) return (take(await response.json()), answer);
    const parser = createParser({ onEvent: ({ data }) => data === "[DONE]" || take(JSON.parse(data)) });
    for await (const text of response.body!.pipeThrough(new TextDecoderStream())) {
      parser.feed(text);
      if (isEnough(answer.text)) break;
    }
    return answer;
  }

  /** With no proxy and no redirect, so that text goes only where the writer was told. */
  private async ask(route: string, signal: AbortSignal, body?: object) {
    const { Agent, fetch } = await import("undici");
    const timeout = 1000 * this.silenceSeconds;
    this.dispatcher ??= new Agent({ connections: AT_ONCE, headersTimeout: timeout, bodyTimeout: timeout });
    const response = await fetch(new URL(route, this.root), {
      ...(body && { method: "POST", body: JSON.stringify(body) }),
      headers: { "content-type": "application/json", ...(this.key && { authorization: `Bearer ${this.key}` }) },
      dispatcher: this.dispatcher,
      redirect: "manual",
      signal,
    });
    if (response.ok) return response;
    throw refusal(response.status, jsonIn(await response.text()));
  }

  private async explained<Result>(signal: AbortSignal, work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (cause) {
      signal.throwIfAborted();
      throw cause instanceof ServerFailure ? cause : breakdown(cause, this.root.host, this.silenceSeconds);
    }
  }
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
