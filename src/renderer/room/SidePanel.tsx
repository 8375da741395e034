import { X } from "lucide-react";
import type { ComponentType } from "react";
import { AskPanel } from "../ask";
import { CommentsPanel } from "../comments";
import { ContinuityPanel } from "../continuity";
import { IconButton } from "../controls";
import { DraftControls } from "../drafts";
import { FindPanel } from "../find";
import { GoalsPanel } from "../goals";
import { type Panel, useWorkspace, useWorkspaceState } from "../project";
import { ScenePanel } from "../scene";

const PANELS: Record<Exclude<Panel, "continuity">, { label: string; Content: ComponentType }> = {
  goals: { label: "Goals", Content: GoalsPanel },
  scene: { label: "Scene", Content: ScenePanel },
  comments: { label: "Comments", Content: CommentsPanel },
  find: { label: "Find", Content: FindPanel },
  ask: { label: "Ask", Content: AskPanel },
};

export function SidePanel() {
  const workspace = useWorkspace();
  const current = useWorkspaceState((state) => state.panel);
  if (current === "continuity")
    return <ContinuityPanel onClose={() => (workspace.set({ panel: "goals" }), workspace.uncoverPage())} />;
  const { label, Content } = PANELS[current];
  return (
    <aside className="panel" aria-label={label} data-pane>
      <div className="panel-heading row">
        <h2 className="unseen">{label}</h2>
        <div className="row panel-tabs">
          {Object.entries(PANELS).map(([panel, { label }]) => (
            <button key={panel} aria-current={panel === current} onClick={() => workspace.showPanel(panel as Panel)}>
              {label}
            </button>
          ))}
        </div>
        <IconButton icon={X} label="Close the panel" onClick={() => workspace.set({ isPanelOpen: false })} />
      </div>
      <div className="panel-body">
        <Content />
      </div>
      {current === "goals" && <DraftControls />}
    </aside>
  );
}
