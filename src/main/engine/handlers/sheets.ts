import type { BookInput } from "../../../shared/calls/story";
import type { Job } from "../../../shared/rpc";
import type { Sheet, SheetsProgress } from "../../../shared/sheet";
import { sheetOf } from "../bible";
import { background } from "../models";
import type { Resources } from "../resources";
import { readBook } from "./book";
import { ownFactsIn } from "./continuity";

export async function sheets(
  resources: Resources,
  input: BookInput & { ids: string[]; at?: number },
  { signal, report }: Job<SheetsProgress>,
): Promise<Sheet[]> {
  const book = await readBook(resources, input, { signal });
  const models = await resources.sheetModels(background(signal));
  const members = input.ids.flatMap((id) => book.cast.withId(id) ?? []);
  const own = await ownFactsIn(resources, book.entries);
  const found: Sheet[] = [];
  for (const member of members) {
    const show = (soFar: Sheet) => report({ done: found.length, total: members.length, soFar });
    found.push(await sheetOf(models, book, member, { at: input.at, own, report: show }));
  }
  return found;
}
