import type { BibleFact, BiblePage } from "../../shared/bible";
import { capitalised, counted } from "../controls/wording";

/** "Sister · 12 shared facts". */
export const describeTie = ({ relation, shared }: BiblePage["ties"][number]) =>
  [relation && capitalised(relation), shared > 0 && counted(shared, "shared fact")].filter(Boolean).join(" · ");

/** What keeps a fact from being simply so, after this many sentences. */
export const caveatOf = ({ claimedBy, until }: BibleFact, read = Infinity) =>
  [claimedBy && `says ${claimedBy}`, until !== null && until < read && "no longer"].filter(Boolean).join(", ");
