import { PenLine, X } from "lucide-react";
import type { Timeline, TimelineScene } from "../../shared/timeline";
import { Button, Checkbox, IconButton } from "../controls";
import { retell } from "../corrections";
import { citationOf, useProject, useWorkspace } from "../project";
import { Citation } from "../reader";
import { PlacingFields } from "./WhenAndWhere";

interface InspectorProps {
  scene: TimelineScene;
  lanes: Timeline["lanes"];
  onClose: () => void;
}

/** One scene's time, place and ages, with the sentences that they rest on. */
export function SceneInspector({ scene, lanes, onClose }: InspectorProps) {
  const workspace = useWorkspace();
  const entry = useProject(({ outline }) => outline.get(scene.id));
  if (!entry) return null;
  const { item } = entry;
  const ages = scene.appearances.flatMap(({ id, age }) =>
    age ? { ...age, ...lanes.find((lane) => lane.id === id)! } : [],
  );
  return (
    <aside className="panel wide" aria-label="When and where" data-pane>
      <div className="panel-heading row">
        <h2 className="heading truncate">{citationOf(entry)}</h2>
        <IconButton icon={X} label="Close the panel" onClick={onClose} />
      </div>
      <div className="panel-body stack">
        <PlacingFields item={item} scene={scene} />
        <Checkbox
          label="This scene is a flashback"
          checked={item.telling.mode === "flashback"}
          onChange={(isOn) => retell(workspace, item.id, { ...item.telling, mode: isOn ? "flashback" : undefined })}
        />
        {ages.map(({ id, name, years, isStated, evidence }) => (
          <div key={id} className="stack tight">
            <h3 className="label">{isStated ? `${name}: ${years}` : `${name}: about ${years}, counted from this`}</h3>
            <div className="placing-evidence">
              <blockquote className="quotation">{evidence.text}</blockquote>
              <Citation evidence={evidence} />
            </div>
          </div>
        ))}
      </div>
      <div className="panel-foot">
        <Button kind="quiet" icon={PenLine} onClick={() => workspace.open(item.id)}>
          Open the scene
        </Button>
      </div>
    </aside>
  );
}
