import { IMPORT_EXTENSIONS } from "../../shared/exchange";
import type { Project } from "../../shared/project";
import { choosePath } from "../bridge";
import { showDialog } from "../controls";
import { ChooseSource } from "./ChooseSource";
import { CopyDialog } from "./CopyDialog";
import { ExportDialog } from "./ExportDialog";
import { ImportDialog } from "./ImportDialog";

/** Previews a manuscript, asking for one unless it is given. Resolves with the new project, if one was made. */
export async function importManuscript(dropped?: string): Promise<Project | undefined> {
  const file = dropped ?? (await showDialog<string>((close) => <ChooseSource onClose={close} />));
  return file ? showDialog<Project>((close) => <ImportDialog file={file} onClose={close} />) : undefined;
}

/** Save open scenes first. */
export function exportManuscript(project: Project): Promise<void> {
  return showDialog((close) => <ExportDialog project={project} onClose={close} />);
}

/** Save open scenes first. Resolves with the project if any change was taken. */
export async function bringBackCopy({ folder }: Project): Promise<Project | undefined> {
  const file = await choosePath({ kind: "file", title: "Choose the edited copy", extensions: IMPORT_EXTENSIONS });
  return file ? showDialog<Project>((close) => <CopyDialog folder={folder} file={file} onClose={close} />) : undefined;
}
