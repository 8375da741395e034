/** How a page, on screen or exported, is divided: the sheet field by field, and everything else. */
import { type BibleEntry, type BibleFact, isSameStrike } from "../../shared/bible";
import { distinct } from "../../shared/lists";
import { fieldNamed, FIELDS, labelOf, type Sheet, type SheetLine } from "../../shared/sheet";
import { capitalised } from "../controls/wording";
import type { Member } from "../reader/cast";

/** Holds a fact of the writer's until the reader has given it a field. */
const UNSORTED = "yours";

export interface FieldGroup {
  label: string;
  own: BibleEntry["facts"];
  lines: SheetLine[];
}

/** Those that hold anything: a sheet's own fields in their order, and then the writer's. */
export function fieldsOf({ kind, entry }: Member, sheet: Sheet | undefined, lines = sheet?.lines ?? []): FieldGroup[] {
  const own = entry?.facts ?? [];
  function labelFor({ id, field }: BibleEntry["facts"][number]): string {
    const known = field ? fieldNamed(field) : sheet?.ownFields[id];
    return known ? labelOf(known, kind) : (field ?? UNSORTED);
  }
  const labels = [...FIELDS.map((field) => labelOf(field, kind)), ...own.map(labelFor)];
  return distinct(labels, (label) => label.toLowerCase())
    .map((label) => ({
      label: capitalised(label),
      own: own.filter((fact) => labelFor(fact).toLowerCase() === label.toLowerCase()),
      lines: lines.filter(({ field }) => labelOf(field, kind) === label),
    }))
    .filter((group) => group.own.length + group.lines.length > 0);
}

/** The gathered facts that no line of the sheet tells. */
export function everythingElse(facts: BibleFact[], sheet: Sheet | undefined): BibleFact[] {
  const told = [...(sheet?.lines ?? []), ...(sheet?.struck ?? [])].flatMap(({ strikes }) => strikes);
  return facts.filter(
    ({ evidence, strikes }) => evidence && !strikes.some((own) => told.some((one) => isSameStrike(own, one))),
  );
}
