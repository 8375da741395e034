import type { BibleFact, BiblePage } from "../../shared/bible";
import type { SheetLine } from "../../shared/sheet";
import { capitalised, counted } from "../controls/wording";

/** "Sister · 12 shared facts". */
export const describeTie = ({ relation, shared }: BiblePage["ties"][number]) =>
  [relation && capitalised(relation), shared > 0 && counted(shared, "shared fact")].filter(Boolean).join(" · ");

/** What keeps a fact from being simply so, after this many sentences. */
export const caveatOf = (
  { claimedBy, until = null }: Pick<BibleFact, "claimedBy"> & Partial<Pick<BibleFact, "until">>,
  read = Infinity,
) => [claimedBy && `says ${claimedBy}`, until !== null && until < read && "no longer"].filter(Boolean).join(", ");

/** About how many characters of its sentence are quoted before a line's own words. */
const LEAD = 30;

/** A line's sentence from just before its words, which a long one would push out of sight. */
export function excerptOf({ evidence: { text, start }, focus }: SheetLine): string {
  const from = text.lastIndexOf(" ", focus.start - start - LEAD) + 1;
  return from > LEAD ? `…${text.slice(from)}` : text;
}
