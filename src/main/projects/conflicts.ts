/** A second version of a scene, whether a save kept it or a sync client made it. */
import type { Comparison } from "../../shared/history";
import { Problem } from "../../shared/problem";
import { newId, type SceneContent } from "../../shared/project";
import { conflictsIn, entryOf, markdownFile, readScene, sidecarFile } from "./format";
import { filesAs } from "./gather";
import { bulkChange, takeSnapshot } from "./snapshots";
import type { Store } from "./store";

async function locate(store: Store, id: string) {
  await store.relist();
  const conflict = conflictsIn(store.state.names, store.binder).find((each) => each.id === id);
  if (!conflict) throw new Problem("That copy has gone, so there is nothing to compare.", "stale");
  const name = id.slice(0, -".md".length);
  return { sceneId: conflict.sceneId, name, read: () => readScene(store.state.source, name) };
}

export async function compareConflict(store: Store, id: string): Promise<Comparison> {
  const { sceneId, read } = await locate(store, id);
  const { title } = entryOf(store.binder, sceneId);
  return { sceneId, title, then: (await read()).text, now: (await store.tryRead(sceneId))?.text ?? null };
}

export async function resolveConflict(store: Store, id: string, keep: "mine" | "theirs" | "both") {
  const { sceneId, name, read } = await locate(store, id);
  const scenes = new Map<string, SceneContent>();
  if (keep === "theirs") {
    const [mine, theirs] = [await store.tryRead(sceneId), await read()];
    // A sync client often copies the prose alone. The comments and drafts then stay.
    scenes.set(sceneId, { ...(theirs.sidecar || !mine ? theirs : mine).content, prose: theirs.content.prose });
  } else if (keep === "both") {
    const { content } = await store.read(sceneId);
    const created = store.world.now().toISOString();
    const draft = { id: newId(), name: "Changed elsewhere", created, prose: (await read()).content.prose };
    scenes.set(sceneId, { ...content, drafts: [...content.drafts, draft] });
  }
  const drop = [markdownFile(name), sidecarFile(name)];
  if (keep === "theirs") return bulkChange(store, "Before taking the other version", { scenes, drop }, "rescue");
  // In this snapshot the other version is the scene, so History can show it and restore it.
  const other = await read().catch(() => null);
  const snapshot = await takeSnapshot(store, "rescue", "With the other version", other ? filesAs(sceneId, other) : []);
  await store.apply({ scenes, drop });
  return { project: store.view(), scenes: [...scenes.keys()], snapshot };
}
