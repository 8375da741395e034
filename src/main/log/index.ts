/** The local log of failures. It holds times, names of calls and places in the code, and never a message or an input. */
import { appendFileSync, mkdirSync, renameSync, statSync } from "node:fs";
import path from "node:path";
import type { Contract, Handlers, Job } from "../../shared/rpc";
import { traceOf } from "../../shared/trace";

/** A fuller log is set aside, in place of the one before it. */
const MOST_BYTES = 1e6;

export const logFile = (home: string) => path.join(home, "errors.log");

export function logFailure(home: string, source: string, trace: string[]): void {
  const file = logFile(home);
  try {
    mkdirSync(home, { recursive: true });
    if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) > MOST_BYTES) renameSync(file, `${file}.old`);
    appendFileSync(file, `${new Date().toISOString()} ${source} ${trace.join(" ")}\n`);
  } catch {
    // A full disk must not hide the failure that it caused.
  }
}

/** The same handlers, with each failure logged unless its call was cancelled. */
export function logging<Calls extends Contract>(home: string, handlers: Handlers<Calls>): Handlers<Calls> {
  const entries = Object.entries(handlers as Record<string, (input: unknown, job: Job<unknown>) => unknown>);
  const logged = entries.map(([name, handler]) => [
    name,
    async (input: unknown, job: Job<unknown>) => {
      try {
        return await handler(input, job);
      } catch (error) {
        if (!job.signal.aborted) logFailure(home, name, traceOf(error));
        throw error;
      }
    },
  ]);
  return Object.fromEntries(logged) as Handlers<Calls>;
}
