import { setImmediate as breathe } from "node:timers/promises";
import type { BookInput } from "../../../shared/calls/story";
import type { Timeline } from "../../../shared/timeline";
import type { Resources } from "../resources";
import { cuesOf, timelineOf } from "../time";
import { readBook, type Reporting } from "./book";

/** How long the work may hold up other calls. */
const TURN_MS = 30;

export async function timeline(resources: Resources, input: BookInput, job: Reporting): Promise<Timeline> {
  const book = await readBook(resources, input, job);
  let started = performance.now();
  for (const scene of book.scenes) {
    cuesOf(scene);
    if (performance.now() - started < TURN_MS) continue;
    await breathe(undefined, { signal: job.signal });
    started = performance.now();
  }
  return timelineOf(book);
}
