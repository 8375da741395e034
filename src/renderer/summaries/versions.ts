/** Whether a summary is of the text as it now stands. */
import { useEffect } from "react";
import { createStore, useStore } from "zustand";
import { bookScenes, type Item } from "../../shared/project";
import { versionOfAll } from "../../shared/summaries";
import { ask } from "../bridge";
import { perWorkspace, useProject, useWorkspace } from "../project";

/** By each scene's id. */
export type Versions = Record<string, string>;

/** The scenes that an item's summary is of: itself, or those of a chapter that are in the book. */
export const scenesSummedIn = (item: Item) => bookScenes([item]).map(({ id }) => id);

export function isOutdated(item: Item, versions: Versions): boolean {
  const own = scenesSummedIn(item).map((id) => versions[id]);
  // A scene that is left out has no version, and nothing is said of it.
  if (own.length === 0 || !own.every((version) => version !== undefined)) return false;
  return item.summary?.version !== versionOfAll(own);
}

/** However many cards show a summary, the book is asked once for each change. */
const followedIn = perWorkspace(({ project }) => {
  const store = createStore<Versions>(() => ({}));
  let askedAt: string | undefined;
  async function follow(state: string): Promise<void> {
    if (state === askedAt) return;
    askedAt = state;
    const versions = await ask("book.versions", { folder: project.folder }).catch(() => ({}));
    if (state === askedAt) store.setState(versions, true);
  }
  return { store, follow };
});

export function useIsOutdated(item: Item): boolean {
  const { store, follow } = followedIn(useWorkspace());
  const state = useProject(({ revision, project }) => `${revision} ${project.words}`);
  useEffect(() => void follow(state), [follow, state]);
  return useStore(store, (versions) => isOutdated(item, versions));
}
