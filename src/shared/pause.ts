/** Does something once touches have paused. A touch only moves a deadline, so it can be made at every key. */
export class Pause {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private touched = { first: 0, last: 0 };

  /** @param ms How long a pause is, and how long after the first touch the work is done even with none. */
  constructor(
    private readonly work: () => void,
    private readonly ms: { pause: number; most?: number },
  ) {}

  touch(): void {
    const now = performance.now();
    this.touched = { first: this.timer === undefined ? now : this.touched.first, last: now };
    this.timer ??= setTimeout(this.onTime, this.ms.pause);
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private readonly onTime = (): void => {
    const { pause, most = Infinity } = this.ms;
    const wait = Math.min(this.touched.last + pause, this.touched.first + most) - performance.now();
    this.timer = wait > 0 ? setTimeout(this.onTime, wait) : undefined;
    if (this.timer === undefined) this.work();
  };
}
