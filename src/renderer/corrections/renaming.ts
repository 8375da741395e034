import type { Details } from "../../shared/calls/projects";
import { Problem } from "../../shared/problem";
import { hasText, type Scene } from "../../shared/project";
import { ask } from "../bridge";
import { counted } from "../controls";
import type { Desk } from "../project";
import { castOf, type Member } from "../reader";
import { renamed } from "./edits";
import { correct, corrected } from "./history";
import { afterRenaming, type Change, detailsBefore, type Renaming } from "./rename";

export const renameInBible = (desk: Desk, member: Member, name: string) =>
  correct(
    desk,
    `${member.name} is now ${name}. Your text is unchanged.`,
    renamed(desk.project.state.project, member, name),
  );

export async function prepareRenaming(desk: Desk, member: Member): Promise<Renaming> {
  await desk.project.flush();
  const { folder, state } = desk.project;
  const ids = [...state.outline.values()].filter(({ item }) => hasText(item)).map(({ item }) => item.id);
  const [scenes, mentions] = await Promise.all([
    ask("scenes.readMany", { folder, ids }),
    ask("book.mentions", { folder, id: member.id, soFar: true }),
  ]);
  return { project: state.project, scenes, cast: castOf(desk), member, mentions };
}

function rewrite({ project }: Desk, reason: string, changed: Scene[], details: Details) {
  const scenes = changed.map(({ id, version, ...content }) => ({ id, version, content }));
  return project.change(() => ask("projects.rewrite", { folder: project.folder, reason, scenes, ...details }));
}

/** One change on disk, after a snapshot. It can be undone until something that it touched is written in. */
export async function renameEverywhere(
  desk: Desk,
  renaming: Renaming,
  ...choices: [name: string, forms: Map<string, string>, taken: Change[], left: Change[]]
): Promise<void> {
  const [{ member, project }, [name, , taken]] = [renaming, choices];
  const { scenes, entry, details } = afterRenaming(renaming, ...choices);
  const done = await rewrite(desk, `Before renaming ${member.name}`, scenes, details);
  desk.set({ member: { id: entry.id, name } });
  const written = await ask("scenes.readMany", { folder: project.folder, ids: done.scenes });
  const versions = new Map(written.map(({ id, version }) => [id, version]));
  const detailsNow = () => JSON.stringify(detailsBefore(desk.project.state.project, details));
  const left = detailsNow();

  corrected(desk, `${member.name} is now ${name}, in ${counted(taken.length, "place")}.`, async () => {
    const late = new Problem(
      "You have written since the renaming: rename again, or restore its snapshot from History.",
    );
    if (detailsNow() !== left) throw late;
    const old = renaming.scenes.flatMap((scene) =>
      versions.has(scene.id) ? [{ ...scene, version: versions.get(scene.id)! }] : [],
    );
    await rewrite(desk, "Before undoing", old, detailsBefore(project, details)).catch((error: unknown) => {
      throw error instanceof Problem && error.code === "stale" ? late : error;
    });
    desk.set({ member: { id: member.id, name: member.name } });
  });
}
