import type { BibleEntry } from "../../shared/bible";
import { messageOf } from "../../shared/problem";
import { queue } from "../../shared/queue";
import { announce } from "../controls";
import { type Workspace, perWorkspace } from "../project";
import { castOf, followerOf, memberOf } from "../reader";
import { type Correction, undoing } from "./edits";

type Undo = () => unknown;

/** The ways back from this sitting's corrections, the latest last. They are taken one at a time. */
const historyOf = perWorkspace(() => ({ undos: new Set<Undo>(), inTurn: queue() }));

/** An undo that is refused stays the next one, so that trying again never undoes something else. */
export function undoCorrection(workspace: Workspace, wanted?: Undo): Promise<void> {
  const { undos, inTurn } = historyOf(workspace);
  return inTurn(async () => {
    const undo = wanted ?? [...undos].at(-1);
    if (!undo || !undos.has(undo)) return announce("There is no correction to undo.");
    try {
      await undo();
    } catch (error) {
      const action = { label: "Leave it as it is", run: () => undos.delete(undo) };
      return announce(messageOf(error), { failure: true, action });
    }
    undos.delete(undo);
    followerOf(workspace).hurry();
    announce("The correction is undone.");
  });
}

/** Says what has been corrected, has the reader take it in, and offers the way back. */
export function corrected(workspace: Workspace, message: string, undo: Undo): void {
  historyOf(workspace).undos.add(undo);
  followerOf(workspace).hurry();
  announce(message, { action: { label: "Undo", run: () => undoCorrection(workspace, undo) } });
}

/** Makes a change, and stays on the page that is open, whose id changes as it gains or loses an entry. */
export function changeBible(workspace: Workspace, correction: Correction): void {
  const open = memberOf(castOf(workspace), workspace.state.member?.id);
  workspace.project.editProject(correction);
  const made = Object.values(correction.entries ?? {}).filter((entry): entry is BibleEntry => entry !== null);
  const own = made.find(
    ({ id, name, aliases }) => id === open?.entryId || [name, ...aliases].includes(open?.name ?? ""),
  );
  if (own) workspace.set({ member: { id: own.id, name: own.name } });
}

export function correct(workspace: Workspace, message: string, correction: Correction): void {
  const [before, { member }] = [workspace.project.state.project, workspace.state];
  changeBible(workspace, correction);
  corrected(workspace, message, () => {
    workspace.project.editProject(undoing(before, correction, workspace.project.state.project));
    workspace.set({ member });
  });
}
