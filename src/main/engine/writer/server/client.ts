/** The two routes of an OpenAI-compatible server that writing needs. */
import { TextDecoderStream } from "node:stream/web";
import { createParser } from "eventsource-parser";
import { z } from "zod";
import { Problem } from "../../../../shared/problem";

/** A server may have to load its model before it answers. */
const SILENCE_SECONDS = 120;
const AT_ONCE = 4;

const Listing = z.object({ data: z.array(z.object({ id: z.string() })).nullable() });
const Failure = z.object({
  error: z.union([z.string(), z.object({ message: z.string() }).transform((e) => e.message)]),
});
const Token = z.object({ token: z.string(), logprob: z.number() });
const Words = z.object({ content: z.string().nullish() });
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

export interface Answer {
  text: string;
  /** None, from a server that gives no log-probabilities. */
  tokens: z.output<typeof Token>[];
}

export class ServerClient {
  private dispatcher?: import("undici").Agent;

  constructor(
    private readonly root: URL,
    private readonly silenceSeconds = SILENCE_SECONDS,
  ) {}

  async models(signal: AbortSignal): Promise<string[]> {
    const { data } = await this.explained(signal, async () =>
      Listing.parse(await (await this.ask("models", signal)).json()),
    );
    if (!data?.length) throw new Problem("The server has no model: load one there, and try again.", "server");
    return data.map(({ id }) => id);
  }

  /** Streams one answer, and hangs up as soon as it is long enough. */
  answer(request: object, isEnough: (text: string) => boolean, signal: AbortSignal): Promise<Answer> {
    const answer: Answer = { text: "", tokens: [] };
    function take(json: unknown): void {
      const failure = Failure.safeParse(json).data;
      if (failure) throw new Problem(`The server failed (${failure.error}): see its log.`, "server");
      const [choice] = Chunk.parse(json).choices;
      answer.text += (choice?.delta ?? choice?.message)?.content ?? "";
      answer.tokens.push(...(choice?.logprobs?.content ?? []));
    }
    return this.explained(signal, async () => {
      const response = await this.ask("chat/completions", signal, { ...request, stream: true, logprobs: true });
      if (!response.headers.get("content-type")?.includes("event-stream")) return (take(await response.json()), answer);
      const parser = createParser({ onEvent: ({ data }) => data === "[DONE]" || take(JSON.parse(data)) });
      for await (const text of response.body!.pipeThrough(new TextDecoderStream())) {
        parser.feed(text);
        if (isEnough(answer.text)) break;
      }
      return answer;
    });
  }

  /** With no proxy and no redirect, so that text goes only where the writer was told. */
  private async ask(route: string, signal: AbortSignal, body?: object) {
    const { Agent, fetch } = await import("undici");
    const [key, timeout] = [process.env.THROUGHLINE_SERVER_KEY, 1000 * this.silenceSeconds];
    this.dispatcher ??= new Agent({ connections: AT_ONCE, headersTimeout: timeout, bodyTimeout: timeout });
    const response = await fetch(new URL(route, this.root), {
      ...(body && { method: "POST", body: JSON.stringify(body) }),
      headers: { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) },
      dispatcher: this.dispatcher,
      redirect: "manual",
      signal,
    });
    if (response.ok) return response;
    const said = Failure.safeParse(await response.json().catch(() => undefined)).data?.error;
    const advice = response.status === 401 ? "put its key in THROUGHLINE_SERVER_KEY" : "check its address and model";
    throw new Problem(`The server answered ${response.status}${said ? ` (${said})` : ""}: ${advice}.`, "server");
  }

  private async explained<Result>(signal: AbortSignal, work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (cause) {
      signal.throwIfAborted();
      if (cause instanceof Problem) throw cause;
      const { code = "" } = ((cause as Error).cause ?? {}) as { code?: string };
      const trouble = /(HEADERS|BODY)_TIMEOUT/.test(code)
        ? `said nothing for ${this.silenceSeconds} seconds: try a smaller model`
        : cause instanceof TypeError
          ? "could not be reached: start it, or check its address"
          : "does not answer as an OpenAI-compatible one does: check its address";
      throw new Problem(`The server at ${this.root.host} ${trouble}.`, "server", { cause });
    }
  }
}
