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

interface Search {
  /** The number of the first sentence that can be the later one. */
  from?: number;
  /** A scene to give before the others. */
  first?: Scene;
  signal?: AbortSignal;
}

/** Of two on the same sentences, the reader's facts word it better, and they come first. */
const keyOf = ({ earlier, later, ground, key }: Suspect) =>
  `${ground === "exact" ? key : (statementOf(earlier)?.claim ?? earlier.sentence.text)} ${numberOf(later)}`;

/** Each scene, with the suspects whose later sentence is in it. A scene is paired only when it is asked for. */
export async function* suspectsByScene(pairing: Pairing, { from = 0, first, signal }: Search = {}) {
  const { narrative } = pairing;
  const detected: Suspect[] = [];
  for (const detect of DETECTORS) {
    await breathe(undefined, { signal });
    detected.push(...detect(narrative));
  }
  const detectedIn = groupBy(detected, ({ later }) => later.scene);
  const { scenes } = narrative.book;
  for (const wanted of [first ? [first] : [], scenes.filter((scene) => scene !== first)]) {
    for (const { scene, pairs } of pairing.in(wanted, from)) {
      await breathe(undefined, { signal });
      const all = [...(detectedIn.get(scene) ?? []), ...suspectsIn(narrative, pairs)];
      const possible = all.filter((one) => couldConflict(narrative, one) && numberOf(one.later) >= from);
      yield { scene, suspects: distinct(possible, keyOf) };
    }
  }
}

export async function suspectsOf(pairing: Pairing, from = 0): Promise<Suspect[]> {
  const all: Suspect[] = [];
  for await (const { suspects } of suspectsByScene(pairing, { from })) all.push(...suspects);
  return all;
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
