import { setImmediate as breathe } from "node:timers/promises";
import type { BibleEntry } from "../../../shared/bible";
import type { BookInput } from "../../../shared/calls/story";
import type { Continuity, SetAside } from "../../../shared/continuity";
import { type OwnFact, ownFactsOf } from "../bible";
import { contradictionsIn, findingsIn, Narrative, setAsideIn, threadsIn } from "../continuity";
import { background } from "../models";
import type { Resources } from "../resources";
import { readBook, type Reporting } from "./book";

export async function ownFactsIn(resources: Resources, entries: BibleEntry[]): Promise<OwnFact[]> {
  const facts: OwnFact[] = [];
  for (const entry of entries.filter(({ facts, notes }) => facts.length + notes.length > 0))
    facts.push(...(await ownFactsOf(await resources.reader(), await resources.lexicon(), entry)));
  return facts;
}

export async function check(
  resources: Resources,
  input: BookInput & { setAside?: SetAside[] },
  job: Reporting,
): Promise<Continuity> {
  const book = await readBook(resources, input, job);
  const { setAside = [] } = input;
  // A scene at a time, so that what the writer waits for is answered meanwhile.
  for (const { given } of book.scenes) {
    if (given.read.unpack()) await breathe(undefined, { signal: job.signal });
  }
  const narrative = new Narrative(book, await ownFactsIn(resources, book.entries));
  const suspects = await contradictionsIn(narrative, resources.models.judge(background(job.signal)));
  const checked = book.scenes.filter(({ digest, given }) => digest.isEnglish && !given.isUnreadable).length;
  return {
    findings: findingsIn(book, suspects, setAside),
    threads: threadsIn(book).map(({ key, kind, message, about, evidence }) => ({
      key,
      kind,
      message,
      about,
      evidence,
      setAside: setAsideIn(book, setAside, key, about.id)[0] ?? null,
    })),
    checked,
    unchecked: input.scenes.length - checked,
    unreadable: book.unreadable,
  };
}
