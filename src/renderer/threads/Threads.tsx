import { useWorkspaceState } from "../project";
import { usePlot } from "./keeper";
import { ThreadGrid } from "./ThreadGrid";
import { ThreadPage } from "./ThreadPage";

/** The grid, or the page of one thread. */
export function Threads() {
  const plot = usePlot();
  const threadId = useWorkspaceState((state) => state.threadId);
  const thread = plot.threads.find(({ id }) => id === threadId);
  return thread ? <ThreadPage key={thread.id} thread={thread} plot={plot} /> : <ThreadGrid plot={plot} />;
}
