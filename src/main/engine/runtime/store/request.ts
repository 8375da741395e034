import { Problem } from "../../../../shared/problem";
import { type Asking, transport } from "./transport";

const SILENCE_SECONDS = 20;

/** How to word a server's failure: what it is called, and what to do instead. */
export interface Server {
  name: string;
  otherwise: string;
  headers?: Record<string, string>;
  /** What to say when it has no such thing, or will not give it. */
  refusal?: string;
  /** How long it may send nothing. */
  silenceSeconds?: number;
}

interface Options {
  signal: AbortSignal;
  method?: Asking["method"];
  range?: string;
}

/** A connection that falls silent, before or during its answer, fails with the code "stalled". */
export async function request(address: string, server: Server, { signal, method = "GET", range }: Options) {
  const { name, otherwise, refusal, silenceSeconds = SILENCE_SECONDS } = server;
  const connection = new AbortController();
  let hasStalled = false;

  function close(): void {
    signal.removeEventListener("abort", close);
    connection.abort();
  }
  async function watched<Result>(waiting: Promise<Result>): Promise<Result> {
    const timer = setTimeout(() => ((hasStalled = true), close()), 1000 * silenceSeconds);
    try {
      return await waiting;
    } catch (cause) {
      close();
      signal.throwIfAborted();
      const trouble = hasStalled ? "has stopped answering" : "could not be reached";
      const message = `${name} ${trouble}: check your connection and try again, or ${otherwise}.`;
      throw new Problem(message, hasStalled ? "stalled" : "offline", { cause });
    } finally {
      clearTimeout(timer);
    }
  }
  async function* watchedBytes(body: AsyncIterable<Uint8Array> | null) {
    const chunks = body?.[Symbol.asyncIterator]();
    try {
      while (chunks) {
        const next = await watched(chunks.next());
        if (next.done) return;
        yield next.value;
      }
    } finally {
      close();
    }
  }

  signal.throwIfAborted();
  signal.addEventListener("abort", close);
  const headers = { ...server.headers, ...(range && { range }) };
  const { status, length, body } = await watched(transport(address, { method, headers, signal: connection.signal }));
  const isGiven = status >= 200 && status < 300;
  if (!isGiven || method === "HEAD") close();
  if (isGiven) return { status, length, body: watchedBytes(body) };
  if (refusal && [401, 403, 404].includes(status)) throw new Problem(refusal, "offline");
  throw new Problem(`${name} answered ${status}: try again later, or ${otherwise}.`, "offline");
}
