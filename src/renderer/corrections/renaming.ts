import type { Details } from "../../shared/calls/projects";
import { Problem } from "../../shared/problem";
import { hasText, type Scene } from "../../shared/project";
import { ask } from "../bridge";
import { counted } from "../controls";
import type { Workspace } from "../project";
import { castOf, type Member } from "../reader";
import { renamed } from "./edits";
import { correct, corrected } from "./history";
import { afterRenaming, type Change, detailsBefore, type Renaming } from "./rename";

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
  return { project: state.project, scenes, cast: castOf(workspace), member, mentions };
}

function rewrite({ project }: Workspace, reason: string, changed: Scene[], details: Details) {
  const scenes = changed.map(({ id, version, ...content }) => ({ id, version, content }));
  return project.change(() => ask("projects.rewrite", { folder: project.folder, reason, scenes, ...details }));
}

/** One change on disk, after a snapshot. It can be undone until something that it touched is written in. */
export async function renameEverywhere(
  workspace: Workspace,
  renaming: Renaming,
  ...choices: [name: string, forms: Map<string, string>, taken: Change[], left: Change[]]
): Promise<void> {
  const [{ member, project }, [name, , taken]] = [renaming, choices];
  const { scenes, entry, details } = afterRenaming(renaming, ...choices);
  const done = await rewrite(workspace, `Before renaming ${member.name}`, scenes, details);
  workspace.set({ member: { id: entry.id, name } });
  const written = await ask("scenes.readMany", { folder: project.folder, ids: done.scenes });
  const versions = new Map(written.map(({ id, version }) => [id, version]));
  const detailsNow = () => JSON.stringify(detailsBefore(workspace.project.state.project, details));
  const left = detailsNow();

  corrected(workspace, `${member.name} is now ${name}, in ${counted(taken.length, "place")}.`, async () => {
    const late = new Problem(
      "You have written since the renaming: rename again, or restore its snapshot from History.",
    );
    if (detailsNow() !== left) throw late;
    const old = renaming.scenes.flatMap((scene) =>
      versions.has(scene.id) ? [{ ...scene, version: versions.get(scene.id)! }] : [],
    );
    await rewrite(workspace, "Before undoing", old, detailsBefore(project, details)).catch((error: unknown) => {
      throw error instanceof Problem && error.code === "stale" ? late : error;
    });
    workspace.set({ member: { id: member.id, name: member.name } });
  });
}
