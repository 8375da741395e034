import type { BookInput } from "../../../shared/calls/story";
import type { Continuity, SetAside } from "../../../shared/continuity";
import { type OwnFact, ownFactsOf } from "../bible";
import type { Book } from "../book";
import { contradictionsIn, findingOf, type Guard, guardOf, setAsideIn, threadsIn } from "../continuity";
import type { Resources } from "../resources";
import { isEnglish } from "../reader";
import { readBook, type Reporting } from "./book";

export async function ownFactsIn(resources: Resources, { entries, lexicon }: Book): Promise<OwnFact[]> {
  const facts: OwnFact[] = [];
  for (const entry of entries) facts.push(...(await ownFactsOf(await resources.reader(), lexicon, entry)));
  return facts;
}

export async function guardFor(resources: Resources, book: Book): Promise<Guard> {
  return guardOf(book, await ownFactsIn(resources, book), await resources.judge());
}

export async function check(
  resources: Resources,
  input: BookInput & { setAside?: SetAside[] },
  job: Reporting,
): Promise<Continuity> {
  const [book, { setAside = [] }] = [await readBook(resources, input, job), input];
  const suspects = await contradictionsIn(book, await ownFactsIn(resources, book), await resources.judge());
  const checked = book.scenes.filter(({ text, isUnreadable }) => isEnglish(text) && !isUnreadable).length;
  return {
    findings: suspects.map((suspect) => findingOf(book, suspect, setAside)),
    threads: threadsIn(book).map(({ key, kind, message, about, evidence }) => ({
      key,
      kind,
      message,
      about,
      evidence,
      setAside: setAsideIn(book, setAside, key, about.id),
    })),
    checked,
    unchecked: input.scenes.length - checked,
    unreadable: book.unreadable,
  };
}
