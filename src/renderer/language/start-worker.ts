import { Problem } from "../../shared/problem";
import { type Ask, connect } from "../../shared/rpc";
import type { workerCalls } from "./worker-calls";

export type AskWorker = Ask<typeof workerCalls>;

/** A worker that lives until the signal aborts. */
export function startWorker(signal: AbortSignal): AskWorker {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const connection = connect<typeof workerCalls>({
    send: (message) => worker.postMessage(message),
    listen: (listener) => worker.addEventListener("message", ({ data }) => listener(data)),
  });
  worker.addEventListener("error", () =>
    connection.failAll(new Problem("The word checker stopped: reopen the project.")),
  );
  signal.addEventListener("abort", () => worker.terminate());
  return (name, input) => connection.ask(name, input, { signal });
}
