import { useState } from "react";
import type { Comparison, Snapshot } from "../../shared/history";
import { ask, useAnswer } from "../bridge";
import { askToConfirm, Button, counted, Notice } from "../controls";
import type { Workspace } from "../project";
import type { Action } from "./use-action";
import { DiffKey, WordDiff } from "./WordDiff";
import { nameOf, whenOf } from "./wording";

const titleOf = ({ title }: Comparison) => title || "Untitled scene";

function changeOf({ then, now }: Comparison): string {
  if (then === null) return "Not in the snapshot";
  if (now === null) return "Gone or unreadable now";
  return then === now ? "Only its emphasis, comments or alternatives differ" : "";
}

function SceneChange(props: { scene: Comparison; startsOpen: boolean; onRestore: () => void }) {
  const { scene } = props;
  const [open, setOpen] = useState(props.startsOpen);
  return (
    <details className="history-scene" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <b>{titleOf(scene)}</b> <span className="caption">{changeOf(scene)}</span>
      </summary>
      {open && (
        <div className="stack">
          <WordDiff before={scene.then ?? ""} after={scene.now ?? ""} />
          {scene.then !== null && <Button onClick={props.onRestore}>Restore this scene</Button>}
        </div>
      )}
    </details>
  );
}

/** How the book differs from one snapshot, with the open scene first. */
export function SnapshotChanges(props: {
  workspace: Workspace;
  snapshot: Snapshot;
  action: Action;
  onListChanged: () => void;
}) {
  const { workspace, snapshot, action, onListChanged } = props;
  const which = { folder: workspace.project.folder, snapshot: snapshot.id };
  const { value, problem, reload } = useAnswer("history.compare", which);
  const isOpen = ({ sceneId }: Comparison) => Number(sceneId === workspace.state.sceneId);
  const scenes = value?.toSorted((a, b) => isOpen(b) - isOpen(a));

  const restore = (scene?: Comparison) =>
    action.run(async () => {
      const text = "The binder and every scene go back to how they were. Anything made since goes to the bin.";
      if (!scene && !(await askToConfirm({ title: "Restore the whole project?", text, action: "Restore" }))) return;
      await workspace.project.change(() => ask("history.restore", { ...which, scenes: scene && [scene.sceneId] }));
      reload();
      onListChanged();
      return `Restored ${scene ? `“${titleOf(scene)}”` : "the project"}. What it replaced is in “Before restoring”.`;
    });

  const remove = () =>
    action.run(async () => {
      const text = `“${nameOf(snapshot)}”, of ${whenOf(snapshot)}, cannot be brought back.`;
      if (!(await askToConfirm({ title: "Delete this snapshot?", text, action: "Delete" }))) return;
      await ask("history.delete", which);
      onListChanged();
    });

  return (
    <section className="stack" aria-label="Changes since the snapshot">
      <div className="row">
        <div className="grow">
          <h3 className="heading truncate">{nameOf(snapshot)}</h3>
          <p className="caption">{whenOf(snapshot)}</p>
        </div>
        <Button kind="quiet" onClick={remove}>
          Delete
        </Button>
        <Button onClick={() => restore()}>Restore everything</Button>
      </div>
      {problem && <Notice failure>{problem}</Notice>}
      {!problem && !scenes?.length && <Notice>{scenes ? "No scene’s text has changed since." : "Comparing…"}</Notice>}
      {scenes?.[0] && (
        <div>
          <div className="history-summary row spread">
            <p className="label">{counted(scenes.length, "scene")} changed</p>
            <DiffKey before="Cut since" after="Written since" />
          </div>
          {scenes.map((scene, index) => (
            <SceneChange key={scene.sceneId} scene={scene} startsOpen={index === 0} onRestore={() => restore(scene)} />
          ))}
        </div>
      )}
    </section>
  );
}
