import type { BookInput } from "../../../shared/calls/story";
import { type CastQuestion, MOST_QUESTIONS } from "../../../shared/review";
import type { Job } from "../../../shared/rpc";
import type { Evidence } from "../../../shared/story";
import { passagesBetween } from "../bible";
import { narratorQuestionsIn, sameQuestionsIn } from "../book";
import type { Resources } from "../resources";
import { readBook } from "./book";

export async function review(resources: Resources, input: BookInput, { signal }: Job): Promise<CastQuestion[]> {
  const book = await readBook(resources, input, { signal });
  const narrators = narratorQuestionsIn(book);
  return [...narrators, ...sameQuestionsIn(book, MOST_QUESTIONS - narrators.length)];
}

export async function between(
  resources: Resources,
  input: BookInput & { ids: [string, string] },
  { signal }: Job,
): Promise<Evidence[]> {
  const book = await readBook(resources, input, { signal });
  const [one, other] = input.ids.map((id) => book.cast.withId(id));
  return one && other ? passagesBetween(book, one, other) : [];
}
