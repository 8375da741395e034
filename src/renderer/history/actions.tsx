import { useState } from "react";
import type { Conflict } from "../../shared/project";
import { announce, Dialog, Segmented, showDialog } from "../controls";
import type { Workspace, OpenProject } from "../project";
import { Backups } from "./Backups";
import { ConflictDialog } from "./ConflictDialog";
import { nameSnapshot, Snapshots } from "./Snapshots";

type OpenFolder = (folder: string) => unknown;

const TABS = [
  { value: "snapshots", label: "Snapshots" },
  { value: "backups", label: "Backups" },
] as const;

/** Closes with the folder of a restored backup, if there is one. */
function HistoryDialog({ workspace, close }: { workspace: Workspace; close: (folder?: string) => void }) {
  const [tab, setTab] = useState<(typeof TABS)[number]["value"]>("snapshots");
  return (
    <Dialog title="History" size="large" onClose={() => close()}>
      <div>
        <Segmented label="Kind of copy" value={tab} options={TABS} onChange={setTab} />
      </div>
      {tab === "snapshots" ? (
        <Snapshots workspace={workspace} />
      ) : (
        <Backups folder={workspace.project.folder} isOpen onRestored={close} />
      )}
    </Dialog>
  );
}

export async function showHistory(workspace: Workspace, open: OpenFolder): Promise<void> {
  // History is needed most when saving has failed, which the window already shows.
  await workspace.project.flush().catch(() => {});
  const restored = await showDialog<string>((close) => <HistoryDialog workspace={workspace} close={close} />);
  if (restored) await open(restored);
}

/** For a project in the library, even one whose folder has gone. */
export async function showBackups(folder: string, open: OpenFolder): Promise<void> {
  const restored = await showDialog<string>((close) => (
    <Dialog title="Backups" size="medium" onClose={() => close()}>
      <Backups folder={folder} onRestored={close} />
    </Dialog>
  ));
  if (restored) await open(restored);
}

export async function takeSnapshot(project: OpenProject): Promise<void> {
  if (await nameSnapshot(project)) announce("The snapshot is in History.");
}

export async function showConflict(project: OpenProject, conflict: Conflict): Promise<void> {
  await project.flush();
  await showDialog((close) => <ConflictDialog project={project} conflict={conflict} onClose={() => close()} />);
}
