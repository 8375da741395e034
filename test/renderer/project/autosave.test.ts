import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Autosave } from "../../../src/renderer/project/autosave";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function writer(saveMs: number) {
  const disk = { typed: 0, saved: 0, isFull: false, atOnce: 0, mostAtOnce: 0 };
  const autosave = new Autosave(
    async () => {
      const { typed } = disk;
      disk.mostAtOnce = Math.max(disk.mostAtOnce, ++disk.atOnce);
      await new Promise((resolve) => setTimeout(resolve, saveMs));
      disk.atOnce--;
      if (disk.isFull) throw new Error("The disk is full.");
      disk.saved = typed;
    },
    () => {},
  );
  function type() {
    disk.typed++;
    autosave.touch();
  }
  return { disk, autosave, type };
}

it.each([20, 900])("keeps under 2 seconds of ceaseless typing at risk when a save takes %i ms", async (saveMs) => {
  const { disk, type } = writer(saveMs);
  for (let key = 0; key < 300; key++) {
    type();
    await vi.advanceTimersByTimeAsync(50);
    expect((disk.typed - disk.saved) * 50).toBeLessThan(2000);
  }
  expect(disk.mostAtOnce).toBe(1);
});

it("flushes what was typed during a save", async () => {
  const { disk, autosave, type } = writer(100);
  type();
  void autosave.flush();
  type();
  const savedAtFlush = autosave.flush().then(() => disk.saved);
  await vi.advanceTimersByTimeAsync(200);
  expect(await savedAtFlush).toBe(2);
  expect(autosave.isPending).toBe(false);
});

it("shows a failure and tries again until the disk takes it", async () => {
  const { disk, autosave, type } = writer(10);
  disk.isFull = true;
  type();
  await vi.advanceTimersByTimeAsync(10_000);
  expect([autosave.failure, autosave.isPending, disk.saved]).toEqual(["The disk is full.", true, 0]);
  disk.isFull = false;
  await vi.advanceTimersByTimeAsync(3000);
  expect([autosave.failure, autosave.isPending, disk.saved]).toEqual([null, false, 1]);
});
