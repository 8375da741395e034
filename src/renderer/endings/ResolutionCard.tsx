import { Link2 } from "lucide-react";
import type { Resolution } from "../../shared/resolutions";
import { attempt, Button } from "../controls";
import { useWorkspace } from "../project";
import { aimAtResolution, draftResolution } from "./actions";

export function ResolutionCard({ resolution }: { resolution: Resolution }) {
  const workspace = useWorkspace();
  const act = (action: typeof aimAtResolution) => () => attempt(() => action(workspace, resolution));
  return (
    <li className="resolution">
      <p className="passage">{resolution.text}</p>
      {resolution.paysOff.map(({ name }, place) => (
        <p key={place} className="ending-note caption">
          <Link2 aria-hidden />
          <span>
            Pays off <b>{name}</b>
          </span>
        </p>
      ))}
      <div className="row resolution-actions">
        <Button title="A new last scene, with a goal for each sentence" once onClick={act(aimAtResolution)}>
          Make it goals
        </Button>
        <Button kind="quiet" title="The same, and a draft toward those goals" once onClick={act(draftResolution)}>
          Draft it
        </Button>
      </div>
    </li>
  );
}
