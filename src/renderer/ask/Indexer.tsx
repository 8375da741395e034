import { useEffect } from "react";
import { ask } from "../bridge";
import { useModels } from "../models";
import { useWorkspace } from "../project";
import { useFollowing } from "../reader";

/** A scene that is being written is not worth indexing at every pause. */
const LEFT_ALONE_MS = 5000;

/** Has the passages' vectors worked out whenever the reader has caught up, so that no question waits for them. */
export function Indexer() {
  const { folder } = useWorkspace().project;
  const isRead = useFollowing(({ phase, problem }) => phase !== "reading" && !problem);
  const hasEmbedder = useModels(({ models }) =>
    models?.some(({ role, installed }) => role === "embedder" && installed),
  );
  useEffect(() => {
    if (!isRead || !hasEmbedder) return;
    const controller = new AbortController();
    // Words are searched without vectors, and the next edit tries again.
    const index = () => ask("book.index", { folder }, { signal: controller.signal }).catch(() => {});
    const timer = setTimeout(() => void index(), LEFT_ALONE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [folder, isRead, hasEmbedder]);
  return null;
}
