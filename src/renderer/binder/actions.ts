import { flatten, hasText, type ItemKind } from "../../shared/project";
import { Problem } from "../../shared/problem";
import { ask } from "../bridge";
import { announce, askForText, askToConfirm, attempt, type MenuEntry } from "../controls";
import { offsetAt } from "../editor";
import { type Workspace, type Entry, titleOf } from "../project";
import { type Direction, sibling, type Spot, spotForNew, step } from "./moves";

const unfold = (workspace: Workspace, id: string) =>
  workspace.set({ folded: workspace.state.folded.filter((other) => other !== id) });

/** A chapter or a part starts with a scene, so that there is somewhere to write. */
export async function addItem(
  workspace: Workspace,
  kind: ItemKind,
  near = workspace.state.sceneId ?? workspace.state.openId,
) {
  const { project } = workspace;
  const spot = spotForNew(project.state, kind, project.state.outline.get(near));
  const chapter = { kind: "chapter" as const, children: [{ kind: "scene" as const }] };
  const item = kind === "part" ? { kind, children: [chapter] } : kind === "chapter" ? chapter : { kind };
  const { id } = await project.change(() => ask("binder.add", { folder: project.folder, ...spot, item }));
  unfold(workspace, spot.parent);
  workspace.open(workspace.scenesOf(id)[0]?.id ?? id);
}

export async function moveItem(workspace: Workspace, id: string, spot: Spot | null): Promise<void> {
  const { project } = workspace;
  if (!spot) return;
  if (spot.parent === "bin") return binItem(workspace, id);
  unfold(workspace, spot.parent);
  await project.change(() =>
    ask("binder.move", { folder: project.folder, id, parent: spot.parent, before: spot.before }),
  );
}

export const stepItem = (workspace: Workspace, entry: Entry, direction: Direction) =>
  moveItem(workspace, entry.item.id, step(workspace.project.state, entry, direction));

export async function renameItem({ project }: Workspace, { item }: Entry): Promise<void> {
  const title = await askForText({
    title: `Rename the ${item.kind}`,
    label: "Title",
    value: item.title,
    action: "Rename",
  });
  if (title) project.edit(item.id, { title });
}

const restoreItem = ({ project }: Workspace, id: string) =>
  project.change(() => ask("binder.restore", { folder: project.folder, id }));

export async function binItem(workspace: Workspace, id: string): Promise<void> {
  const { project } = workspace;
  const entry = project.state.outline.get(id);
  if (!entry || entry.root === "bin") return;
  const texts = [...project.state.outline.values()].filter(({ item, root }) => hasText(item) && root === entry.root);
  const going = new Set(flatten([entry.item]).map(({ id }) => id));
  const place = texts.findIndex(({ item }) => going.has(item.id));
  const nearest = texts[place - 1] ?? texts.find(({ item }) => !going.has(item.id));

  await project.change(() => ask("binder.bin", { folder: project.folder, id }));
  if (going.has(workspace.state.openId)) workspace.open(nearest?.item.id ?? "manuscript", { focus: false });
  announce(`“${titleOf(entry)}” is in the bin.`, {
    action: { label: "Restore", run: () => restoreItem(workspace, id) },
  });
}

export async function emptyBin({ project }: Workspace): Promise<void> {
  const text = "What is in it leaves the binder. It stays in a snapshot, under History.";
  if (!(await askToConfirm({ title: "Empty the bin?", text, action: "Empty it" }))) return;
  await project.change(() => ask("binder.emptyBin", { folder: project.folder }));
}

export async function splitScene(workspace: Workspace): Promise<void> {
  const { project, scene } = workspace;
  if (!scene) return;
  const { id } = await project.change(() => {
    const offset = offsetAt(scene.state.doc, scene.state.selection.head);
    return ask("binder.split", { folder: project.folder, id: scene.id, version: scene.version, offset });
  });
  scene.forgetHistory();
  workspace.open(id);
}

const hasNextScene = (workspace: Workspace, entry: Entry) =>
  hasText(entry.item) && sibling(workspace.project.state, entry, 1)?.kind === entry.item.kind;

export async function mergeScene(workspace: Workspace, entry: Entry): Promise<void> {
  const { project } = workspace;
  const { id } = entry.item;
  if (!hasNextScene(workspace, entry))
    throw new Problem("No scene follows this one in its chapter: move one there first.");
  await project.change(() => ask("binder.merge", { folder: project.folder, id }));
  project.state.documents.get(id)?.forgetHistory();
  workspace.open(id);
}

export function additions(workspace: Workspace, near?: string): MenuEntry[] {
  return (["scene", "chapter", "part", "note"] as const).map((kind) => ({
    label: `New ${kind}`,
    run: () => attempt(() => addItem(workspace, kind, near)),
  }));
}

/** The menu of a row: an item's, or a root's. */
export function menuFor(workspace: Workspace, id: string): MenuEntry[] {
  const entry = workspace.project.state.outline.get(id);
  const action = (label: string, run: () => unknown, keys?: string) => ({ label, keys, run: () => attempt(run) });
  const empty = action("Empty the bin…", () => emptyBin(workspace));
  if (!entry) return id === "bin" ? [empty] : additions(workspace, id);
  if (entry.root === "bin")
    return entry.parent ? [empty] : [action("Restore", () => restoreItem(workspace, id)), empty];

  const { item } = entry;
  const leaveOut = action("Leave out of the book", () => workspace.project.edit(id, { leftOut: !item.leftOut }));
  return [
    action("Rename…", () => renameItem(workspace, entry), "F2"),
    hasText(item)
      ? action("Pin beside the page", () => workspace.pin(id))
      : action("Read through", () => workspace.open(id)),
    ...(item.kind === "note" ? [] : [{ ...leaveOut, checked: item.leftOut }]),
    ...(hasNextScene(workspace, entry) ? [action("Merge with the next", () => mergeScene(workspace, entry))] : []),
    "separator",
    ...additions(workspace, id),
    "separator",
    action("Move up", () => stepItem(workspace, entry, "up"), "Alt+Up"),
    action("Move down", () => stepItem(workspace, entry, "down"), "Alt+Down"),
    action("Move to the bin", () => binItem(workspace, id), "Delete"),
  ];
}
