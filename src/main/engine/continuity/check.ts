import { setImmediate as breathe } from "node:timers/promises";
import { distinct, groupBy } from "../../../shared/lists";
import { numberOf, type Scene } from "../book";
import { timeErrorsIn } from "../time";
import { deniedAbilities } from "./errors/abilities";
import { changedAttributes } from "./errors/attributes";
import { deadActing } from "./errors/deaths";
import { conflictingKin } from "./errors/kinship";
import { usedWhenGone } from "./errors/possessions";
import { slips } from "./errors/slips";
import { driftingNames } from "./errors/spelling";
import { inTwoPlaces } from "./errors/whereabouts";
import { suspectsIn } from "./matters";
import type { Narrative } from "./narrative";
import type { Pairing } from "./pairs";
import { statementOf } from "./retelling";
import type { Judges } from "./signals";
import type { Conflict, Suspect } from "./suspect";
import { verdictOn } from "./verdict";

const miscounted = ({ book }: Narrative): Suspect[] =>
  timeErrorsIn(book).map(({ isSure, ...error }) => ({ ...error, kind: "time", ground: "exact", isGuess: !isSure }));

const DETECTORS = [
  miscounted,
  changedAttributes,
  deadActing,
  usedWhenGone,
  inTwoPlaces,
  conflictingKin,
  deniedAbilities,
  driftingNames,
  slips,
];

/** What went before cannot break a death, a loss or a lack. It can still have the wrong eyes. */
const couldConflict = (narrative: Narrative, { earlier, later, kind, ground }: Suspect) =>
  ground === "exact" || /^(attribute|kinship)$/.test(kind) || !narrative.goesBack(earlier, later);

/**
 * Every suspect, by the scene of its later sentence. Of two on the same sentences, the reader's facts word it better.
 * @param from The number of the first sentence that can be the later one.
 */
export async function suspectsOf(pairing: Pairing, from: number, signal?: AbortSignal): Promise<Map<Scene, Suspect[]>> {
  const { narrative } = pairing;
  const suspects: Suspect[] = [];
  for (const detect of DETECTORS) {
    await breathe(undefined, { signal });
    suspects.push(...detect(narrative));
  }
  for (const pairs of pairing.all(from)) {
    await breathe(undefined, { signal });
    suspects.push(...suspectsIn(narrative, pairs));
  }
  const unique = distinct(
    suspects.filter((one) => couldConflict(narrative, one) && numberOf(one.later) >= from),
    ({ earlier, later, ground, key }) =>
      ground === "exact"
        ? `${key} ${numberOf(later)}`
        : `${statementOf(earlier)?.claim ?? earlier.sentence.text} ${numberOf(later)}`,
  );
  return groupBy(unique, ({ later }) => later.scene);
}

/** Those that stand. */
export async function conflictsAmong(suspects: Suspect[], pairing: Pairing, judges: Judges | undefined) {
  const conflicts: Conflict[] = [];
  for (const suspect of suspects) {
    const conflict = await verdictOn(suspect, pairing, judges);
    if (conflict) conflicts.push(conflict);
  }
  return conflicts;
}
