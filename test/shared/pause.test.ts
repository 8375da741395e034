import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Pause } from "../../src/shared/pause";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** The times at which the work is done, for touches at these times. */
function doneAt(touches: number[], ms: { pause: number; most?: number }): number[] {
  const start = performance.now();
  const done: number[] = [];
  const pause = new Pause(() => done.push(performance.now() - start), ms);
  for (const time of touches) setTimeout(() => pause.touch(), time);
  vi.runAllTimers();
  return done;
}

it("works once for each run of touches, a pause after its last", () => {
  expect(doneAt([0, 60, 120, 500], { pause: 100 })).toEqual([220, 600]);
});

it("is not put off for ever by touches that never pause", () => {
  expect(doneAt([0, 60, 120, 180, 240, 300], { pause: 100, most: 200 })).toEqual([200, 400]);
});

it("does nothing once it is cancelled", () => {
  const work = vi.fn();
  const pause = new Pause(work, { pause: 100 });
  pause.touch();
  pause.cancel();
  vi.runAllTimers();
  expect(work).not.toHaveBeenCalled();
});
