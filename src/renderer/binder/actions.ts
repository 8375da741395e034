import { flatten, hasText, type ItemKind } from "../../shared/project";
import { ask } from "../bridge";
import { announce, askForText, askToConfirm, attempt, type MenuEntry } from "../controls";
import { type Workspace, type Entry, titleOf } from "../project";
import { type Direction, type Spot, spotForNew, step } from "./moves";
import { mergeScene, nextScene } from "./split";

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
  const { view } = workspace.state;
  const { id } = await project.change(() => ask("binder.add", { folder: project.folder, ...spot, item }));
  unfold(workspace, spot.parent);
  workspace.open(workspace.scenesOf(id)[0]?.id ?? id, { focus: workspace.state.view === view });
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

async function restoreItem({ project }: Workspace, id: string): Promise<void> {
  const before = project.state.project.bin;
  const { bin } = await project.change(() => ask("binder.restore", { folder: project.folder, id }));
  const holder = before.find((item) => item.id !== id && !bin.some((still) => still.id === item.id));
  if (holder) announce(`Its ${holder.kind} was in the bin too, and has come back with it.`);
}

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
    ...(nextScene(workspace, entry) ? [action("Merge with the next", () => mergeScene(workspace, entry))] : []),
    "separator",
    ...additions(workspace, id),
    "separator",
    action("Move up", () => stepItem(workspace, entry, "up"), "Alt+Up"),
    action("Move down", () => stepItem(workspace, entry, "down"), "Alt+Down"),
    action("Move to the bin", () => binItem(workspace, id), "Delete"),
  ];
}
