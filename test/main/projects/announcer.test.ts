import { expect, it, onTestFinished, vi } from "vitest";
import { Announcer } from "../../../src/main/projects/announcer";

it("tells of a lone save at once, and of a run of saves after its first and its last", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  let saved = 0;
  const told: number[] = [];
  const announcer = new Announcer(() => told.push(saved));
  function save(gap: number): void {
    saved++;
    announcer.afterTyping();
    vi.advanceTimersByTime(gap);
  }

  for (const gap of [600, 600, 600, 600, 10_000, 0]) save(gap);
  expect(told).toEqual([1, 5, 6]);
});
