import type { MouseEvent } from "react";
import type { Evidence } from "../../shared/story";
import type { ThreadMark } from "../../shared/threads";
import { attempt, MenuAt, type MenuEntry, showDialog, stop } from "../controls";
import { useWorkspace, type Workspace } from "../project";
import { quoted } from "../reader";
import { declineScene, tagScene } from "./edits";
import { goToMark, MARK_ICONS } from "./MarkQuote";

/** Where one thread crosses one scene. */
export interface Crossing {
  threadId: string;
  sceneId: string;
  label: string;
  isIn: boolean;
  /** How the thread's line comes in from the scene above, and goes on to the one below. */
  above: "line" | "quiet" | null;
  below: "line" | "quiet" | null;
  marks: { mark: ThreadMark; label: string }[];
  proposal: Evidence | undefined;
}

/** None where there is nothing to show, and a press simply tags the scene or takes the tag off. */
function entriesFor(workspace: Workspace, { threadId, sceneId, marks, proposal }: Crossing): MenuEntry[] {
  if (proposal) {
    return [
      { label: "Add the scene", run: () => tagScene(workspace, sceneId, threadId, "in") },
      { label: "Not this one", run: () => declineScene(workspace, sceneId, threadId) },
      { label: "Go to the passage", run: () => attempt(() => workspace.reveal(sceneId, proposal)) },
    ];
  }
  return marks.map(({ mark, label }) => ({ label, run: () => attempt(() => goToMark(workspace, sceneId, mark)) }));
}

export function ThreadCell({ crossing }: { crossing: Crossing }) {
  const workspace = useWorkspace();
  const { threadId, sceneId, label, isIn, above, below, marks, proposal } = crossing;
  const entries = entriesFor(workspace, crossing);
  const notes = [
    ...marks.map((one) => one.label),
    ...(proposal ? [`Proposed: ${quoted(proposal.text)}`] : []),
    ...(!isIn && above === "quiet" ? ["Quiet for long"] : []),
  ].join("\n");

  function onClick({ currentTarget }: MouseEvent<HTMLElement>) {
    if (entries.length === 0) return tagScene(workspace, sceneId, threadId, isIn ? "out" : "in");
    const { left, bottom } = currentTarget.getBoundingClientRect();
    const note = proposal && quoted(proposal.text);
    currentTarget.focus();
    void showDialog((close) => (
      <MenuAt label={label} note={note} x={left} y={bottom} entries={entries} onClose={close} />
    ));
  }

  const icons = [...new Set(marks.map(({ mark }) => mark.kind))].map((kind) => {
    const Icon = MARK_ICONS[kind];
    return <Icon key={kind} aria-hidden />;
  });
  return (
    <td className="crossing" data-above={above} data-below={below}>
      <button
        {...stop}
        aria-label={label}
        aria-pressed={isIn}
        aria-haspopup={entries.length > 0 && "menu"}
        title={notes || undefined}
        onClick={onClick}
      >
        {icons.length > 0 ? (
          <span className="knots">{icons}</span>
        ) : (
          <span className={isIn ? "knot is-in" : proposal ? "knot is-proposed" : "knot"} />
        )}
      </button>
    </td>
  );
}
