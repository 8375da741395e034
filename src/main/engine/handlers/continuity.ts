import type { BibleEntry } from "../../../shared/bible";
import type { BookInput } from "../../../shared/calls/story";
import type { CheckProgress, Continuity, Passage, SetAside } from "../../../shared/continuity";
import type { Job } from "../../../shared/rpc";
import { type OwnFact, ownFactsOf, statementsAbout } from "../bible";
import type { Book } from "../book";
import {
  bearingOn,
  type Checkers,
  type Conflict,
  conflictsAmong,
  findingsIn,
  isWatched,
  type Judges,
  Narrative,
  Pairing,
  passageOf,
  setAsideIn,
  suspectsByScene,
  looseThreadsIn,
} from "../continuity";
import { type Asking, background, waiting } from "../models";
import type { Resources } from "../resources";
import { readCues } from "../time";
import { readBook } from "./book";

/** A check that takes longer than this shows what it has so far, and no oftener. */
const REPORT_MS = 700;

export async function ownFactsIn(resources: Resources, entries: BibleEntry[]): Promise<OwnFact[]> {
  const facts: OwnFact[] = [];
  for (const entry of entries.filter(({ facts, notes }) => facts.length + notes.length > 0))
    facts.push(...(await ownFactsOf(await resources.reader(), await resources.lexicon(), entry)));
  return facts;
}

/** Undefined until the judge is installed. */
export function judgesOf({ models }: Resources, asking: Asking): Judges | undefined {
  const [conflicts, shown] = [models.judge(asking, "conflicts"), models.judge(asking)];
  return conflicts && shown && { conflicts, shown };
}

export const checkersOf = async (resources: Resources, asking: Asking): Promise<Checkers> => ({
  ownFactsIn: (entries) => ownFactsIn(resources, entries),
  topics: await resources.topics(),
  ...(await resources.sheetModels(asking)),
  judges: judgesOf(resources, asking),
});

export async function pairingOf(resources: Resources, book: Book, signal: AbortSignal): Promise<Pairing> {
  await readCues(book, signal);
  const pairing = new Pairing(new Narrative(book, await ownFactsIn(resources, book.entries)), await resources.topics());
  await pairing.watch(book.cast.members.filter(isWatched), await resources.sheetModels(background(signal)));
  return pairing;
}

export async function bearing(
  resources: Resources,
  input: BookInput & { id: string; claim: string },
  { signal }: Pick<Job<never>, "signal">,
): Promise<Passage[]> {
  const book = await readBook(resources, input, { signal });
  const member = book.cast.withId(input.id);
  if (!member) return [];
  const statements = await statementsAbout(await resources.sheetModels(waiting(signal)), book, member);
  // A line that joins several statements has the claims of all.
  const own = statements.filter(({ claim }) => input.claim.includes(claim));
  const pairing = new Pairing(new Narrative(book, []), await resources.topics());
  return bearingOn(pairing, member, own).map((side) => passageOf(side));
}

/** Checks the scene `first` before the rest. */
export async function check(
  resources: Resources,
  input: BookInput & { setAside?: SetAside[] },
  job: Pick<Job<CheckProgress>, "signal"> & Partial<Job<CheckProgress>>,
): Promise<Continuity> {
  const { setAside = [], first } = input;
  let reported = performance.now();
  const book = await readBook(resources, input, job);
  const judges = judgesOf(resources, background(job.signal));
  const pairing = await pairingOf(resources, book, job.signal);

  const conflicts: Conflict[] = [];
  const unjudged = new Set(book.scenes.map(({ id }) => id));
  const search = { first: book.scenes.find(({ id }) => id === first), signal: job.signal };
  for await (const { scene, suspects } of suspectsByScene(pairing, search)) {
    conflicts.push(...(await conflictsAmong(suspects, pairing, judges)));
    unjudged.delete(scene.id);
    if (performance.now() - reported < REPORT_MS) continue;
    reported = performance.now();
    const total = book.scenes.length;
    const soFar = { findings: findingsIn(book, conflicts, setAside), waiting: [...unjudged] };
    job.report?.({ done: total - unjudged.size, total, soFar });
  }

  const checked = book.scenes.filter(({ digest, given }) => digest.isEnglish && !given.isUnreadable).length;
  return {
    findings: findingsIn(book, conflicts, setAside),
    threads: (await looseThreadsIn(book, judges?.shown)).map(({ key, kind, message, about, evidence }) => ({
      key,
      kind,
      message,
      about,
      evidence,
      setAside: setAsideIn(book, setAside, key, about.id)[0] ?? null,
    })),
    isJudged: judges !== undefined,
    checked,
    unchecked: input.scenes.length - checked,
    unreadable: book.unreadable,
  };
}
