/** Splitting and merging. Whatever is typed while the disk is at it is cut or joined in the same way. */
import { Problem } from "../../shared/problem";
import { hasText } from "../../shared/project";
import { cutContent, joinContents } from "../../shared/scene-cuts";
import { ask } from "../bridge";
import { askToConfirm } from "../controls";
import { offsetAt, textOf } from "../editor";
import { type Entry, type SceneDocument, titleOf, type Workspace } from "../project";
import { sibling } from "./moves";

const caretOf = ({ state }: SceneDocument) => offsetAt(state.doc, state.selection.head);
const lengthOf = ({ state }: SceneDocument) => textOf(state.doc).length;

/** Cuts the text that has the caret. The caret goes on in the second half. */
export async function splitScene(workspace: Workspace): Promise<void> {
  const { project, typingIn: scene } = workspace;
  if (!scene) return;
  const cut = scene.follow(scene.state.selection.head);
  let offset = 0;
  let moveCaret = () => {};

  const split = () => {
    offset = cut.offset();
    return ask("binder.split", { folder: project.folder, id: scene.id, version: scene.version, offset });
  };
  await project
    .change(split, (written, { id }) => {
      const [first, second] = [written.get(scene.id), written.get(id)];
      if (!first || !second) return;
      const saved = cutContent(scene.typing.from, offset);
      const typed = cutContent(scene.content, cut.offset());
      const goesOn = workspace.typingIn === scene && caretOf(scene) >= cut.offset();
      const toEnd = lengthOf(scene) - caretOf(scene);
      const added = project.documentOf(second);
      scene.takeIn(first, { from: saved[0], to: typed[0] });
      added.takeIn(second, { from: saved[1], to: typed[1] });
      scene.forgetHistory();
      added.forgetHistory();
      if (goesOn) moveCaret = () => workspace.goOnIn(added, lengthOf(added) - toEnd, workspace.state.isAside);
    })
    .finally(cut.stop);
  moveCaret();
}

export function nextScene({ project }: Workspace, entry: Entry): Entry | undefined {
  const next = sibling(project.state, entry, 1);
  return hasText(entry.item) && next?.kind === entry.item.kind ? project.state.outline.get(next.id) : undefined;
}

function agreesToMerge(entry: Entry, next: Entry): Promise<boolean> {
  const [out, outcome] = entry.item.leftOut ? [entry, "is left out too"] : [next, "goes into the book"];
  return askToConfirm({
    title: "Merge a scene that is left out?",
    text: `“${titleOf(out)}” is left out of the book. If they are merged, the text of “${titleOf(next)}” ${outcome}.`,
    action: "Merge",
  });
}

export async function mergeScene(workspace: Workspace, entry: Entry): Promise<void> {
  const { project } = workspace;
  const next = nextScene(workspace, entry);
  if (!next) throw new Problem("No scene follows this one in its chapter: move one there first.");
  if (next.item.leftOut !== entry.item.leftOut && !(await agreesToMerge(entry, next))) return;
  const askedFrom = workspace.typingIn;
  const [first, second] = await Promise.all([project.document(entry.item.id), project.document(next.item.id)]);
  let moveCaret = () => {};

  const merge = () => ask("binder.merge", { folder: project.folder, id: first.id, next: second.id });
  await project.change(merge, (written) => {
    const whole = written.get(first.id);
    if (!whole) return;
    const { typingIn, state } = workspace;
    const toEnd = lengthOf(second) - caretOf(second);
    first.takeIn(whole, {
      from: joinContents(first.typing.from, second.typing.from),
      to: joinContents(first.content, second.content),
    });
    first.forgetHistory();
    project.discard(second);
    if (typingIn === second) moveCaret = () => workspace.goOnIn(first, lengthOf(first) - toEnd, state.isAside);
    else if (typingIn === first) moveCaret = () => workspace.goOnIn(first, caretOf(first), state.isAside);
    else if (typingIn === askedFrom) moveCaret = () => workspace.goOnIn(first, caretOf(first), false);
  });
  moveCaret();
}
