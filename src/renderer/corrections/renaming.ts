import { isSame } from "../../shared/mapping";
import { Problem } from "../../shared/problem";
import { hasText, type Project } from "../../shared/project";
import { ask } from "../bridge";
import { counted } from "../controls";
import { spellerOf } from "../language";
import type { Workspace } from "../project";
import { castOf, type Member } from "../reader";
import { wordsToLookUp } from "./doubts";
import { renamed } from "./edits";
import { correct, corrected } from "./history";
import { afterRenaming, type Change, type Renaming } from "./rename";
import { overDetails, writingsOf } from "./writings";

export const renameInBible = (workspace: Workspace, member: Member, name: string) =>
  correct(
    workspace,
    `${member.name} is now ${name}. Your text is unchanged.`,
    renamed(workspace.project.state.project, member, name),
  );

export async function prepareRenaming(workspace: Workspace, member: Member): Promise<Renaming> {
  await workspace.project.flush();
  const { folder, state } = workspace.project;
  const ids = [...state.outline.values()].filter(({ item }) => hasText(item)).map(({ item }) => item.id);
  const [scenes, mentions] = await Promise.all([
    ask("scenes.readMany", { folder, ids }),
    ask("book.mentions", { folder, id: member.id, soFar: true }),
  ]);
  const texts = writingsOf(state.project, scenes).map(({ text }) => text);
  const known = await spellerOf(workspace.project).knownAmong(wordsToLookUp(member, texts));
  return { project: state.project, scenes, cast: castOf(workspace), member, mentions, known };
}

const detailsOf = (project: Project) => overDetails(project, ({ text }) => text);

/** One change on disk, after a snapshot. Its undo keeps whatever has been written since. */
export async function renameEverywhere(
  workspace: Workspace,
  renaming: Renaming,
  ...choices: [name: string, forms: Map<string, string>, taken: Change[], left: Change[]]
): Promise<void> {
  const { project } = workspace;
  const { member } = renaming;
  const [name, , taken] = choices;
  const after = afterRenaming(renaming, ...choices);
  const done = await project.change(() => {
    // A title or a note that has changed since the preview would be overwritten.
    if (!isSame(detailsOf(project.state.project), detailsOf(renaming.project)))
      throw new Problem("The project changed meanwhile, so nothing was renamed: close this and rename again.");
    const { scenes, details } = after;
    return ask("projects.rewrite", {
      folder: project.folder,
      reason: `Before renaming ${member.name}`,
      scenes,
      ...details,
    });
  });
  workspace.set({ member: { id: after.entry.id, name } });
  corrected(workspace, `${member.name} is now ${name}, in ${counted(taken.length, "place")}.`, async () => {
    await project.undo(done);
    workspace.set({ member: { id: member.id, name: member.name } });
  });
}
