import { queue } from "../../../shared/queue";

/** The writer's calls share one cache, so they go one at a time. */
export class WritingQueue {
  private readonly inTurn = queue();
  private readonly aside = new Set<AbortController>();

  /** For what the writer waits for. */
  readonly next = <Result>(work: () => Promise<Result>): Promise<Result> => {
    for (const controller of this.aside) controller.abort();
    return this.inTurn(work);
  };

  /** For work that may take as long as it likes. It is stopped whenever anything is waited for, and begun again after. */
  async whenIdle<Result>(signal: AbortSignal, work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    for (;;) {
      signal.throwIfAborted();
      const controller = new AbortController();
      const stop = () => controller.abort(signal.reason);
      signal.addEventListener("abort", stop);
      this.aside.add(controller);
      try {
        return await this.inTurn(() => (controller.signal.throwIfAborted(), work(controller.signal)));
      } catch (error) {
        if (!controller.signal.aborted) throw error;
      } finally {
        this.aside.delete(controller);
        signal.removeEventListener("abort", stop);
      }
    }
  }
}
