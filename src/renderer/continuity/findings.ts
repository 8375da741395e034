import { useMemo } from "react";
import { isSameAnchor } from "../../shared/bible";
import type { Continuity, Finding, Passage, SetAside, Thread } from "../../shared/continuity";
import { announce } from "../controls";
import { correct } from "../corrections";
import { type Workspace, isWide, useProject } from "../project";
import { followerOf, useFollowing } from "../reader";

export type Remark = Finding | Thread;

export const REASONS: Record<SetAside["reason"], { label: string; hint: string }> = {
  changed: { label: "Things changed in between", hint: "The later fact takes over from here on." },
  deliberate: { label: "It’s deliberate", hint: "A lie, a dream, a narrator who can’t be trusted." },
  misread: { label: "The reader misread it", hint: "The two sentences do not conflict." },
};

const placeOf = (remark: Remark) => ("place" in remark ? remark.place : undefined);

/** A record is for a remark if it was made from it, or if the last check found it to be. */
const isFor = (remark: Remark, record: SetAside) =>
  record.key === remark.key &&
  [{ about: remark.about?.name ?? "", place: placeOf(remark) }, remark.setAside].some(
    (known) => known?.about === record.about && isSameAnchor(known.place, record.place),
  );

/** The last check, with what is set aside as of this moment. */
function sorted(continuity: Continuity | undefined, records: SetAside[]) {
  const marked = <One extends Remark>(remarks: One[] = []) =>
    remarks.map((remark) => ({ ...remark, setAside: records.find((record) => isFor(remark, record)) ?? null }));
  const [findings, threads] = [marked(continuity?.findings), marked(continuity?.threads)];
  return {
    open: findings.filter(({ setAside, isSure }) => !setAside && isSure),
    doubts: findings.filter(({ setAside, isSure }) => !setAside && !isSure),
    threads: threads.filter(({ setAside }) => !setAside),
    aside: [...findings, ...threads].filter(({ setAside }) => setAside),
  };
}

export function useFindings() {
  const continuity = useFollowing((state) => state.continuity);
  const records = useProject(({ project }) => project.setAside);
  return useMemo(() => sorted(continuity, records), [continuity, records]);
}

const openFindings = (workspace: Workspace) =>
  sorted(followerOf(workspace).store.getState().continuity, workspace.project.state.project.setAside).open;

/** Those of a finding's sentences that are in the manuscript. */
export const passagesOf = ({ earlier, later }: Finding): Passage[] =>
  "sceneId" in earlier ? [earlier, later] : [later];

/** The words that conflict. */
export const focusOf = ({ sceneId, start, text, focus }: Passage) => ({
  sceneId,
  start: focus.start,
  text: text.slice(focus.start - start, focus.end - start),
});

/** Shows a finding beside the bible or, from anywhere else, beside its later sentence. */
export async function showFinding(workspace: Workspace, finding: Finding, passage = finding.later): Promise<void> {
  const { view, showsContinuity } = workspace.state;
  if (view === "bible" && finding.about && !showsContinuity) workspace.showMember(finding.about);
  workspace.set({ finding: finding.id });
  if (view === "bible") return;
  await workspace.reveal(passage.sceneId, focusOf(passage), isWide() ? "focus" : "scroll");
  workspace.showPanel("continuity");
}

export async function stepFinding(workspace: Workspace, by: 1 | -1): Promise<void> {
  const open = openFindings(workspace);
  const current = open.findIndex(({ id }) => id === workspace.state.finding);
  const next = open.at(current < 0 ? Math.min(0, by) : (current + by) % open.length);
  if (next) return showFinding(workspace, next);
  const isChecked = followerOf(workspace).store.getState().continuity !== undefined;
  announce(isChecked ? "No contradictions are open." : "The book has not been checked yet.");
}

export function setAside(workspace: Workspace, remark: Remark, reason: SetAside["reason"]): void {
  const record = { about: remark.about?.name ?? "", key: remark.key, place: placeOf(remark), reason, note: "" };
  correct(workspace, "It is set aside, under Continuity in the bible.", {
    setAside: [...workspace.project.state.project.setAside, record],
  });
}

export function restore(workspace: Workspace, remark: Remark): void {
  const setAside = workspace.project.state.project.setAside.filter((record) => !isFor(remark, record));
  correct(workspace, "It is open again.", { setAside });
}

export function explain({ project }: Workspace, remark: Remark, note: string): void {
  const setAside = project.state.project.setAside.map((record) =>
    isFor(remark, record) ? { ...record, note } : record,
  );
  project.editProject({ setAside });
}
