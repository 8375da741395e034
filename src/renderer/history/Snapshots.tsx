import { Plus } from "lucide-react";
import { useId, useState } from "react";
import { ask, useAnswer } from "../bridge";
import { askForText, Button, counted, Notice } from "../controls";
import type { Workspace, OpenProject } from "../project";
import { Outcome } from "./Outcome";
import { SnapshotChanges } from "./SnapshotChanges";
import { useAction } from "./use-action";
import { nameOf, whenOf } from "./wording";

/** Asks for a name and takes a snapshot. Resolves with its id, or with undefined if the writer cancels. */
export async function nameSnapshot(project: OpenProject): Promise<string | undefined> {
  const name = await askForText({
    title: "Take a snapshot",
    label: "Name",
    hint: "Your work is saved as you type. A snapshot keeps the whole project as it is now.",
    value: "Snapshot",
    action: "Take snapshot",
  });
  if (name === undefined) return undefined;
  await project.flush();
  return ask("history.take", { folder: project.folder, name });
}

export function Snapshots({ workspace }: { workspace: Workspace }) {
  const { value: snapshots, problem, reload } = useAnswer("history.list", { folder: workspace.project.folder });
  const [chosenId, choose] = useState<string>();
  const action = useAction();
  const group = useId();
  const chosen = snapshots?.find(({ id }) => id === chosenId) ?? snapshots?.[0];

  const take = () =>
    action.run(async () => {
      choose((await nameSnapshot(workspace.project)) ?? chosenId);
      reload();
    });

  /** A restore adds a snapshot at the head of the list, which must not take the place of the one being looked at. */
  const onListChanged = () => {
    choose(chosen?.id);
    reload();
  };

  return (
    <>
      <div className="history">
        <div className="history-side stack">
          <Button icon={Plus} onClick={take}>
            Take a snapshot
          </Button>
          <div className="history-list" role="radiogroup" aria-label="Snapshots">
            {snapshots?.map((snapshot) => (
              <label key={snapshot.id} className={snapshot.kind}>
                <input type="radio" name={group} checked={snapshot === chosen} onChange={() => choose(snapshot.id)} />
                <span className="truncate">{nameOf(snapshot)}</span>
                <span className="caption">
                  {whenOf(snapshot)} · {counted(snapshot.words, "word")}
                </span>
              </label>
            ))}
          </div>
        </div>
        <div className="history-changes stack">
          {problem && <Notice failure>{problem}</Notice>}
          {snapshots?.length === 0 && <Notice>Snapshots are taken as you write, and before any large change.</Notice>}
          {chosen && <SnapshotChanges key={chosen.id} {...{ workspace, action, onListChanged }} snapshot={chosen} />}
        </div>
      </div>
      <Outcome action={action} />
    </>
  );
}
