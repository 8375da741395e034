import { printable } from "../output";

/** Runs work that says how far it has come, on one line of a terminal. */
export async function withSentences<Result>(work: (report: (sentence: string) => void) => Promise<Result>) {
  const { stderr } = process;
  function report(sentence: string): void {
    if (!stderr.isTTY) return;
    stderr.cursorTo(0);
    stderr.write(printable(sentence).slice(0, stderr.columns - 1));
    stderr.clearLine(1);
  }
  return work(report).finally(() => report(""));
}

const STATUSES = { SIGINT: 130, SIGTERM: 143, SIGHUP: 129 };

/** Runs work that must clear up after itself when Ctrl-C or the system stops it. */
export async function interruptibly<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  const stop = (name: keyof typeof STATUSES) => controller.abort(STATUSES[name]);
  for (const name in STATUSES) process.on(name, stop);
  try {
    return await work(controller.signal);
  } catch (error) {
    if (controller.signal.aborted) process.exit(controller.signal.reason as number);
    throw error;
  } finally {
    for (const name in STATUSES) process.off(name, stop);
  }
}
