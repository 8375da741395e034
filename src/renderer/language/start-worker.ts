import { Problem } from "../../shared/problem";
import { type Ask, connect, type Contract } from "../../shared/rpc";
import type { workerCalls } from "./worker-calls";

export type AskWorker = Ask<typeof workerCalls>;

/** Makes calls to a worker, which lives until the signal aborts. */
export function askWorker<Calls extends Contract>(worker: Worker, name: string, signal: AbortSignal): Ask<Calls> {
  const connection = connect<Calls>({
    send: (message) => worker.postMessage(message),
    listen: (listener) => worker.addEventListener("message", ({ data }) => listener(data)),
  });
  worker.addEventListener("error", () => connection.failAll(new Problem(`The ${name} stopped: reopen the project.`)));
  signal.addEventListener("abort", () => worker.terminate());
  return (call, input) => connection.ask(call, input, { signal });
}

export const startWorker = (signal: AbortSignal): AskWorker =>
  askWorker(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }), "word checker", signal);
