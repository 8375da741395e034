import { useState } from "react";
import type { EntityKind } from "../../shared/story";
import { Button, Dialog, Field, Segmented, showDialog } from "../controls";
import type { Workspace } from "../project";
import { KINDS, type Member } from "../reader";
import { addEntry } from "./actions";
import { RenameDialog } from "./RenameDialog";
import { prepareRenaming } from "./renaming";

export async function rename(workspace: Workspace, member: Member): Promise<void> {
  const renaming = await prepareRenaming(workspace, member);
  await showDialog((close) => <RenameDialog workspace={workspace} renaming={renaming} onClose={() => close()} />);
}

type NewEntry = { name: string; kind: EntityKind };

function NewEntryDialog({ close }: { close: (entry?: NewEntry) => void }) {
  const [name, setName] = useState("");
  const [kind, setKind] = useState<EntityKind>("character");
  const options = (Object.keys(KINDS) as EntityKind[]).map((value) => ({ value, label: KINDS[value].one }));
  return (
    <Dialog
      title="New entry"
      onClose={() => close()}
      onSubmit={() => close({ name: name.trim(), kind })}
      actions={
        <Button kind="primary" type="submit" disabled={!name.trim()}>
          Add
        </Button>
      }
    >
      <Field
        label="Name"
        hint="As the manuscript has it, or will."
        maxLength={200}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <div>
        <Segmented label="Kind" value={kind} options={options} onChange={setKind} />
      </div>
    </Dialog>
  );
}

export async function newEntry(workspace: Workspace): Promise<void> {
  const wanted = await showDialog<NewEntry>((close) => <NewEntryDialog close={close} />);
  if (!wanted) return;
  workspace.showMember(addEntry(workspace, wanted.name, wanted.kind));
  workspace.set({ wanted: "notes" });
}
