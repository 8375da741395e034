import type { BibleEntry } from "../../shared/bible";
import { announce } from "../controls";
import { type Desk, perDesk } from "../project";
import { castOf, followerOf, memberOf } from "../reader";
import { type Correction, undoing } from "./edits";

/** The ways back from this sitting's corrections, the latest last. */
const undosOf = perDesk((): (() => unknown)[] => []);

export async function undoCorrection(desk: Desk): Promise<void> {
  const undo = undosOf(desk).pop();
  if (!undo) return announce("There is no correction to undo.");
  await undo();
  followerOf(desk).hurry();
  announce("The correction is undone.");
}

/** Says what has been corrected, has the reader take it in, and offers the way back. */
export function corrected(desk: Desk, message: string, undo: () => unknown): void {
  undosOf(desk).push(undo);
  followerOf(desk).hurry();
  announce(message, { action: { label: "Undo", run: () => undoCorrection(desk) } });
}

/** Makes a change, and stays on the page that is open, whose id changes as it gains or loses an entry. */
export function changeBible(desk: Desk, correction: Correction): void {
  const open = memberOf(castOf(desk), desk.state.member?.id);
  desk.project.editProject(correction);
  const made = Object.values(correction.entries ?? {}).filter((entry): entry is BibleEntry => entry !== null);
  const own = made.find(
    ({ id, name, aliases }) => id === open?.entryId || [name, ...aliases].includes(open?.name ?? ""),
  );
  if (own) desk.set({ member: { id: own.id, name: own.name } });
}

export function correct(desk: Desk, message: string, correction: Correction): void {
  const [before, { member }] = [desk.project.state.project, desk.state];
  changeBible(desk, correction);
  corrected(desk, message, () => {
    desk.project.editProject(undoing(before, correction, desk.project.state.project));
    desk.set({ member });
  });
}
