import type { ProposedScene } from "../../shared/threads";
import { useBookAnswer } from "../reader";
import type { PlacedThread, Plot } from "./plot";

export interface Proposals {
  proposed: ProposedScene[];
  loading: boolean;
  problem?: string;
}

/** Further scenes for some threads. One that the writer answers goes at once, before the next are known. */
export function useProposals(threads: PlacedThread[], { scenes }: Plot): Proposals {
  const sought = threads.map(({ id, name, note, marks, scenes: own }) => ({
    id,
    name,
    note,
    marked: marks.flatMap(({ mark, isLost }) => (mark.words && !isLost ? mark.words.text : [])),
    scenes: [...own],
    declined: scenes.flatMap(({ item }) => (item.declined.includes(id) ? item.id : [])),
  }));
  const {
    value = [],
    loading,
    problem,
  } = useBookAnswer("book.threads", sought.length > 0 ? { threads: sought } : null);
  const proposed = value.filter(({ threadId, evidence: { sceneId } }) => {
    const thread = sought.find(({ id }) => id === threadId);
    return thread && !thread.scenes.includes(sceneId) && !thread.declined.includes(sceneId);
  });
  return { proposed, loading, problem };
}
