import { messageOf } from "../../shared/problem";

/** Counted from the first unsaved change, never from the last, so typing without pause cannot put a save off. */
const DELAY_MS = 600;
const RETRY_MS = 2000;

/** Saves something soon after it changes, one save at a time, and keeps trying until the disk takes it. */
export class Autosave {
  /** Why the last attempt failed, until one succeeds. */
  failure: string | null = null;
  private changed = false;
  private stopped = false;
  private timer?: ReturnType<typeof setTimeout>;
  private saving?: Promise<void>;

  /**
   * @param save Writes the latest state, as it is at the moment of the call.
   * @param hindrance What a save has to wait for, if anything.
   */
  constructor(
    private readonly save: () => Promise<void>,
    private readonly onStatus: () => void,
    private readonly hindrance: () => Promise<void> | undefined = () => undefined,
  ) {}

  get isPending(): boolean {
    return this.changed || this.saving !== undefined;
  }

  /** There are changes that no save under way holds, and that cannot be sent yet. */
  get isBehind(): boolean {
    return this.changed && (this.saving ?? this.hindrance()) !== undefined;
  }

  touch(): void {
    const wasPending = this.isPending;
    this.changed = true;
    this.schedule(DELAY_MS);
    if (!wasPending) this.onStatus();
  }

  /** Resolves once every change made before the call is on disk. */
  async flush(): Promise<void> {
    if (this.saving) await this.saving.catch(() => {});
    while (this.changed && this.hindrance()) await this.hindrance();
    if (this.changed) this.saving ??= this.attempt();
    await this.saving;
  }

  /** Gives up on whatever is unsaved. */
  stop(): void {
    this.stopped = true;
    this.changed = false;
    clearTimeout(this.timer);
  }

  private schedule(delay: number): void {
    if (this.stopped) return;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.flush().catch(() => {});
    }, delay);
  }

  private async attempt(): Promise<void> {
    this.changed = false;
    try {
      await this.save();
      this.failure = null;
    } catch (error) {
      this.changed = true;
      this.failure = messageOf(error);
      this.schedule(RETRY_MS);
      throw error;
    } finally {
      this.saving = undefined;
      this.onStatus();
    }
  }
}
