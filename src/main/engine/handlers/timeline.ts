import type { BookInput } from "../../../shared/calls/story";
import type { Timeline } from "../../../shared/timeline";
import type { Resources } from "../resources";
import { readCues, timelineOf } from "../time";
import { readBook, type Reporting } from "./book";

export async function timeline(resources: Resources, input: BookInput, job: Reporting): Promise<Timeline> {
  const book = await readBook(resources, input, job);
  await readCues(book, job.signal);
  return timelineOf(book);
}
