/** The writer's changes to a sheet. */
import { type BibleFact, isSameStrike } from "../../shared/bible";
import { newId } from "../../shared/project";
import { correct, entryFor, putting } from "../corrections";
import type { Workspace } from "../project";
import type { Member } from "../reader";

/** With no field, the reader chooses one. */
export function addFact(workspace: Workspace, member: Member, text: string, field: string): void {
  const entry = entryFor(member);
  const facts = [...entry.facts, { id: newId(), text, ...(field && { field }) }];
  correct(workspace, "The fact is added.", putting({ ...entry, facts }));
}

export function restoreFact(workspace: Workspace, member: Member, fact: Pick<BibleFact, "key" | "strikes">): void {
  const entry = entryFor(member);
  const strikes = entry.strikes.filter((strike) => !fact.strikes.some((own) => isSameStrike(own, strike)));
  const struck = entry.struck.filter((key) => key !== fact.key);
  correct(workspace, "The fact is back.", putting({ ...entry, strikes, struck }));
}

export const setPicture = (workspace: Workspace, member: Member, picture: string) =>
  correct(workspace, `The picture is ${picture ? "added" : "removed"}.`, putting({ ...entryFor(member), picture }));
