import { PinOff } from "lucide-react";
import { IconButton } from "../controls";
import { titleOf, useWorkspace, useWorkspaceState, useProject } from "../project";
import { SceneText } from "./Page";

/** A note or a second scene, beside the page. */
export function Pinned() {
  const workspace = useWorkspace();
  const id = useWorkspaceState((state) => state.pinnedId);
  const entry = useProject(({ outline }) => outline.get(id ?? ""));
  if (!entry) return null;
  return (
    <aside className="pinned" aria-label="Pinned" data-pane>
      <div className="panel-heading row">
        <h2 className="heading truncate">{titleOf(entry)}</h2>
        <IconButton icon={PinOff} label="Unpin" onClick={() => workspace.pin(null)} />
      </div>
      <div key={id} className="scroller">
        <SceneText id={entry.item.id} label={`Pinned: ${titleOf(entry)}`} isAside />
      </div>
    </aside>
  );
}
