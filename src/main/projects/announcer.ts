import { Pause } from "../../shared/pause";

/** A pause is longer than the gap between two saves of steady typing. */
const TYPING_MS = { pause: 1200, most: 5000 };

/**
 * Decides when the window is sent the project after a save of typing. Such a save changes only counts of words, and
 * each sending redraws the window. So the first is told at once, and the rest when the typing pauses.
 */
export class Announcer {
  private readonly pause: Pause;
  private lastTyped = -Infinity;

  constructor(private readonly announce: () => void) {
    this.pause = new Pause(announce, TYPING_MS);
  }

  afterTyping(): void {
    const now = performance.now();
    if (now - this.lastTyped < TYPING_MS.pause) this.pause.touch();
    else this.announce();
    this.lastTyped = now;
  }
}
