import { setImmediate } from "node:timers/promises";

/** Who wants a model's answer. */
export interface Asking {
  /** Whether the writer is waiting for it, or it is work that may take as long as it likes. */
  priority: "waiting" | "background";
  signal: AbortSignal;
}

/** A model's run blocks its process. So background work starts a run only when nothing that is waited for wants one. */
export class Turns {
  private readonly waitedFor = new Set<Promise<unknown>>();

  async take<Answer>({ priority, signal }: Asking, work: () => Promise<Answer>): Promise<Answer> {
    // Each turn first lets messages in, for one may be a cancel or a more pressing question.
    const start = () => (signal.throwIfAborted(), work());
    if (priority === "background") {
      await setImmediate();
      while (this.waitedFor.size > 0) await Promise.allSettled(this.waitedFor).then(() => setImmediate());
      return start();
    }
    const answer = setImmediate().then(start);
    this.waitedFor.add(answer);
    return answer.finally(() => this.waitedFor.delete(answer));
  }
}

export const waiting = (signal: AbortSignal): Asking => ({ priority: "waiting", signal });
export const background = (signal: AbortSignal): Asking => ({ priority: "background", signal });
