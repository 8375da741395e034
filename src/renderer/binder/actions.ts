import { flatten, hasText, type ItemKind } from "../../shared/project";
import { Problem } from "../../shared/problem";
import { ask } from "../bridge";
import { announce, askForText, askToConfirm, attempt, type MenuEntry } from "../controls";
import { offsetAt } from "../editor";
import { type Desk, type Entry, titleOf } from "../project";
import { type Direction, sibling, type Spot, spotForNew, step } from "./moves";

const unfold = (desk: Desk, id: string) => desk.set({ folded: desk.state.folded.filter((other) => other !== id) });

/** A chapter or a part starts with a scene, so that there is somewhere to write. */
export async function addItem(desk: Desk, kind: ItemKind, near = desk.state.sceneId ?? desk.state.openId) {
  const { project } = desk;
  const spot = spotForNew(project.state, kind, project.state.outline.get(near));
  const chapter = { kind: "chapter" as const, children: [{ kind: "scene" as const }] };
  const item = kind === "part" ? { kind, children: [chapter] } : kind === "chapter" ? chapter : { kind };
  const { id } = await project.change(() => ask("binder.add", { folder: project.folder, ...spot, item }));
  unfold(desk, spot.parent);
  desk.open(desk.scenesOf(id)[0]?.id ?? id);
}

export async function moveItem(desk: Desk, id: string, spot: Spot | null): Promise<void> {
  const { project } = desk;
  if (!spot) return;
  if (spot.parent === "bin") return binItem(desk, id);
  unfold(desk, spot.parent);
  await project.change(() =>
    ask("binder.move", { folder: project.folder, id, parent: spot.parent, before: spot.before }),
  );
}

export const stepItem = (desk: Desk, entry: Entry, direction: Direction) =>
  moveItem(desk, entry.item.id, step(desk.project.state, entry, direction));

export async function renameItem({ project }: Desk, { item }: Entry): Promise<void> {
  const title = await askForText({
    title: `Rename the ${item.kind}`,
    label: "Title",
    value: item.title,
    action: "Rename",
  });
  if (title) project.edit(item.id, { title });
}

const restoreItem = ({ project }: Desk, id: string) =>
  project.change(() => ask("binder.restore", { folder: project.folder, id }));

export async function binItem(desk: Desk, id: string): Promise<void> {
  const { project } = desk;
  const entry = project.state.outline.get(id);
  if (!entry || entry.root === "bin") return;
  const texts = [...project.state.outline.values()].filter(({ item, root }) => hasText(item) && root === entry.root);
  const going = new Set(flatten([entry.item]).map(({ id }) => id));
  const place = texts.findIndex(({ item }) => going.has(item.id));
  const nearest = texts[place - 1] ?? texts.find(({ item }) => !going.has(item.id));

  await project.change(() => ask("binder.bin", { folder: project.folder, id }));
  if (going.has(desk.state.openId)) desk.open(nearest?.item.id ?? "manuscript", { focus: false });
  announce(`“${titleOf(entry)}” is in the bin.`, { action: { label: "Restore", run: () => restoreItem(desk, id) } });
}

export async function emptyBin({ project }: Desk): Promise<void> {
  const text = "What is in it leaves the binder. It stays in a snapshot, under History.";
  if (!(await askToConfirm({ title: "Empty the bin?", text, action: "Empty it" }))) return;
  await project.change(() => ask("binder.emptyBin", { folder: project.folder }));
}

export async function splitScene(desk: Desk): Promise<void> {
  const { project, scene } = desk;
  if (!scene) return;
  const { id } = await project.change(() => {
    const offset = offsetAt(scene.state.doc, scene.state.selection.head);
    return ask("binder.split", { folder: project.folder, id: scene.id, version: scene.version, offset });
  });
  scene.forgetHistory();
  desk.open(id);
}

const hasNextScene = (desk: Desk, entry: Entry) =>
  hasText(entry.item) && sibling(desk.project.state, entry, 1)?.kind === entry.item.kind;

export async function mergeScene(desk: Desk, entry: Entry): Promise<void> {
  const { project } = desk;
  const { id } = entry.item;
  if (!hasNextScene(desk, entry)) throw new Problem("No scene follows this one in its chapter: move one there first.");
  await project.change(() => ask("binder.merge", { folder: project.folder, id }));
  project.state.documents.get(id)?.forgetHistory();
  desk.open(id);
}

export function additions(desk: Desk, near?: string): MenuEntry[] {
  return (["scene", "chapter", "part", "note"] as const).map((kind) => ({
    label: `New ${kind}`,
    run: () => attempt(() => addItem(desk, kind, near)),
  }));
}

/** The menu of a row: an item's, or a root's. */
export function menuFor(desk: Desk, id: string): MenuEntry[] {
  const entry = desk.project.state.outline.get(id);
  const action = (label: string, run: () => unknown, keys?: string) => ({ label, keys, run: () => attempt(run) });
  const empty = action("Empty the bin…", () => emptyBin(desk));
  if (!entry) return id === "bin" ? [empty] : additions(desk, id);
  if (entry.root === "bin") return entry.parent ? [empty] : [action("Restore", () => restoreItem(desk, id)), empty];

  const { item } = entry;
  const leaveOut = action("Leave out of the book", () => desk.project.edit(id, { leftOut: !item.leftOut }));
  return [
    action("Rename…", () => renameItem(desk, entry), "F2"),
    hasText(item) ? action("Pin beside the page", () => desk.pin(id)) : action("Read through", () => desk.open(id)),
    ...(item.kind === "note" ? [] : [{ ...leaveOut, checked: item.leftOut }]),
    ...(hasNextScene(desk, entry) ? [action("Merge with the next", () => mergeScene(desk, entry))] : []),
    "separator",
    ...additions(desk, id),
    "separator",
    action("Move up", () => stepItem(desk, entry, "up"), "Alt+Up"),
    action("Move down", () => stepItem(desk, entry, "down"), "Alt+Down"),
    action("Move to the bin", () => binItem(desk, id), "Delete"),
  ];
}
