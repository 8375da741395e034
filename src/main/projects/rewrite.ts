/** A change to many scenes at once, and its undo. Both are carried through whatever has been written since. */
import type { Changed, Details, Rewritten } from "../../shared/calls/projects";
import { Collision, merge } from "../../shared/mapping";
import { Problem } from "../../shared/problem";
import { hasText, type SceneContent } from "../../shared/project";
import { withDetails } from "./details";
import { mapFiles } from "./disk";
import type { Manifest } from "./format";
import { textEntry } from "./scenes";
import { bulkChange } from "./snapshots";
import type { Store } from "./store";
import { patchOf, undone } from "./undos";

/** The day's count is the store's to keep. */
const withoutDay = (manifest: Manifest): Manifest => ({ ...manifest, day: undefined });

/** Makes the change after a snapshot, by whose id it can be undone. Read the scenes first. */
export async function undoableChange(
  store: Store,
  reason: string,
  scenes: Map<string, SceneContent>,
  details?: Details,
) {
  const before = { manifest: store.state.manifest, scenes: store.contents };
  const manifest = details && withDetails(before.manifest, details);
  const changed = await bulkChange(store, reason, { manifest, scenes });
  const after = store.contents;
  store.undos.add(changed.snapshot, {
    patches: [...scenes.keys()].map((id) => patchOf(id, before.scenes.get(id)!, after.get(id)!)),
    details: { before: withoutDay(before.manifest), after: withoutDay(store.state.manifest) },
  });
  return changed;
}

export async function rewrite(store: Store, reason: string, scenes: Rewritten[], details: Details): Promise<Changed> {
  const contents = await mapFiles(scenes, async ({ id, version, content, base }) => {
    textEntry(store, id);
    const now = await (base ? store.read(id) : store.readVersion(id, version));
    return [id, base ? merge(base, now.content, content) : content] as const;
  });
  return undoableChange(store, reason, new Map(contents), details);
}

/** An undo that is refused changes nothing, and can be tried again. */
export async function undoChange(store: Store, snapshot: string): Promise<Changed> {
  const undo = store.undos.get(snapshot);
  if (!undo) throw new Problem("That can no longer be undone here: look for its snapshot in History.", "stale");
  const patched = new Set(undo.patches.map(({ sceneId }) => sceneId));
  await mapFiles(store.binder.filter(hasText), ({ id }) => (patched.has(id) ? store.read(id) : store.tryRead(id)));
  try {
    const manifest = merge(undo.details.after, store.state.manifest, undo.details.before);
    const changed = await bulkChange(store, "Before undoing", { manifest, scenes: undone(undo, store.contents) });
    store.undos.delete(snapshot);
    return changed;
  } catch (error) {
    if (!(error instanceof Collision)) throw error;
    throw new Problem(
      "Nothing was undone, because words that it changed have since been rewritten or moved: change them back, or compare in History.",
      "stale",
    );
  }
}
