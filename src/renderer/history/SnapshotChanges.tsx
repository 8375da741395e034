import { type ReactNode, useState } from "react";
import type { Changed } from "../../shared/calls/projects";
import type { Comparison, Snapshot } from "../../shared/history";
import { ask, useAnswer } from "../bridge";
import { askToConfirm, Button, counted, Notice } from "../controls";
import { headingOf, type Workspace } from "../project";
import type { Action } from "./use-action";
import { DiffKey, WordDiff } from "./WordDiff";
import { nameOf, sceneNameOf, whenOf } from "./wording";

const DETAILS = "Binder, goals, bible and settings";

function changeOf({ then, now, isBinned }: Comparison): string {
  if (then === null) return "Not in the snapshot";
  if (now === null) return "Gone or unreadable now";
  if (isBinned) return "In the bin now";
  return then === now ? "Only its emphasis, comments or alternatives differ" : "";
}

function Change(props: { title: string; note: string; startsOpen: boolean; children: ReactNode }) {
  const [open, setOpen] = useState(props.startsOpen);
  return (
    <details className="history-scene" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <b>{props.title}</b> <span className="caption">{props.note}</span>
      </summary>
      {open && <div className="stack">{props.children}</div>}
    </details>
  );
}

/** How the project differs from one snapshot, with the open scene first. */
export function SnapshotChanges(props: {
  workspace: Workspace;
  snapshot: Snapshot;
  action: Action;
  onListChanged: () => void;
}) {
  const { workspace, snapshot, action, onListChanged } = props;
  const { project } = workspace;
  const which = { folder: project.folder, snapshot: snapshot.id };
  const { value, problem, reload } = useAnswer("history.compare", which);
  const { value: details, reload: reloadDetails } = useAnswer("history.compareDetails", which);
  const isOpen = ({ sceneId }: Comparison) => Number(sceneId === workspace.state.sceneId);
  const scenes = value?.toSorted((a, b) => isOpen(b) - isOpen(a));

  async function restore(what: string, make: () => Promise<Changed & { unreadable?: string[] }>): Promise<string> {
    const { unreadable = [] } = await project.change(make);
    reload();
    reloadDetails();
    onListChanged();
    const but = unreadable.length > 0 ? `, but for ${counted(unreadable.length, "scene")} that it holds damaged` : "";
    return `Restored ${what}${but}. What it replaced is in “Before restoring”.`;
  }

  const restoreScene = (scene: Comparison) =>
    action.run(() =>
      restore(`“${sceneNameOf(scene)}”`, () => ask("history.restore", { ...which, scenes: [scene.sceneId] })),
    );

  const restoreDetails = () =>
    action.run(() => restore(`the ${DETAILS.toLowerCase()}`, () => ask("history.restoreDetails", which)));

  const restoreAll = () =>
    action.run(async () => {
      const text =
        "Every scene, the binder, the goals and the settings go back to how they were. Scenes made since go to the bin.";
      if (!(await askToConfirm({ title: "Restore the whole project?", text, action: "Restore" }))) return;
      return restore("the project", () => ask("history.restore", which));
    });

  const remove = () =>
    action.run(async () => {
      const text = `“${nameOf(snapshot)}”, of ${whenOf(snapshot)}, cannot be brought back.`;
      if (!(await askToConfirm({ title: "Delete this snapshot?", text, action: "Delete" }))) return;
      await ask("history.delete", which);
      onListChanged();
    });

  function noteOn(scene: Comparison): string {
    const holder = project.state.outline.get(scene.sceneId)?.parent;
    return [holder && headingOf(holder), changeOf(scene)].filter(Boolean).join(" · ");
  }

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
        <Button onClick={restoreAll}>Restore everything</Button>
      </div>
      {problem && <Notice failure>{problem}</Notice>}
      {!problem && !scenes?.length && <Notice>{scenes ? "No scene’s text has changed since." : "Comparing…"}</Notice>}
      {scenes && (scenes[0] ?? details) && (
        <div>
          <div className="history-summary row spread">
            <p className="label">{scenes[0] && `${counted(scenes.length, "scene")} changed`}</p>
            <DiffKey before="Cut since" after="Written since" />
          </div>
          {scenes.map((scene, index) => (
            <Change key={scene.sceneId} title={sceneNameOf(scene)} note={noteOn(scene)} startsOpen={index === 0}>
              <WordDiff before={scene.then ?? ""} after={scene.now ?? ""} />
              {scene.then !== null && <Button onClick={() => restoreScene(scene)}>Restore this scene</Button>}
            </Change>
          ))}
          {details && (
            <Change
              title={DETAILS}
              note={details.then === details.now ? "Only corrections or export choices differ" : ""}
              startsOpen={scenes.length === 0}
            >
              <WordDiff before={details.then} after={details.now} />
              <Button onClick={restoreDetails}>Restore these, and leave the text</Button>
            </Change>
          )}
        </div>
      )}
    </section>
  );
}
