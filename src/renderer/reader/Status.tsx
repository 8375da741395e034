import { Glasses } from "lucide-react";
import { Button, counted, figure, Notice } from "../controls";
import { citationOf, useProject, useWorkspace } from "../project";
import { followerOf, type Following } from "./follower";
import { useFollowing } from "./hooks";

/** "Reading scene 9 of 22", while there are several to go. */
export const progressOf = ({ phase, progress }: Following) =>
  progress &&
  `${phase === "checking" ? "Checking" : "Reading"} scene ${figure(progress.done + 1)} of ${figure(progress.total)}`;

/** Names the scenes on which the reader failed, if there are any. */
function useUnreadable(): string | undefined {
  const ids = useFollowing(({ bible }) => bible?.unreadable) ?? [];
  const outline = useProject((state) => state.outline);
  const titles = ids.map((id) => `“${citationOf(outline.get(id))}”`);
  return titles.length > 0 ? `The reader could not read ${new Intl.ListFormat("en").format(titles)}` : undefined;
}

/** For the status line, which also tells of the reading of goals. */
export function ReaderStatus(goals: { isBusy: boolean; problem?: string }) {
  const { hurry } = followerOf(useWorkspace());
  const progress = useFollowing(progressOf);
  const isBusy = useFollowing(({ phase }) => phase !== "done") || goals.isBusy;
  const problem = useFollowing((state) => state.problem) ?? goals.problem;
  const unreadable = useUnreadable();
  return (
    <span className="row">
      <Glasses aria-hidden />
      {progress ?? (isBusy ? "Reading…" : (problem ?? unreadable ?? "Reader is up to date"))}
      {problem && !isBusy && (
        <Button kind="link" onClick={hurry}>
          Restart
        </Button>
      )}
    </span>
  );
}

export function Stopped({ problem }: { problem: string }) {
  return (
    <Notice failure action={{ label: "Restart", run: followerOf(useWorkspace()).hurry }}>
      {problem}
    </Notice>
  );
}

/** Stands where the graph or the bible would, and says why there is none. */
export function NothingRead(own: { problem?: string; loading?: boolean }) {
  const scenes = useWorkspace().scenesOf("manuscript").length;
  const { bible, phase, problem = null } = useFollowing((state) => state);
  const failure = problem ?? own.problem;
  const isForeign = bible?.scenes.some(({ isEnglish }) => !isEnglish);
  const empty = isForeign ? "The reader knows only English." : "People and things appear here as you write.";
  return (
    <div className="nothing-read">
      {failure ? (
        <Stopped problem={failure} />
      ) : (
        <Notice>{phase === "reading" || own.loading ? `Reading ${counted(scenes, "scene")}…` : empty}</Notice>
      )}
    </div>
  );
}

/** Above a view that has something to show: that it is only part of the book, or out of date. */
export function SoFar() {
  const bible = useFollowing((state) => state.bible);
  const problem = useFollowing((state) => state.problem);
  const unreadable = useUnreadable();
  if (!problem && !bible?.unread && !unreadable) return null;
  const read = bible?.scenes.length ?? 0;
  return (
    <div className="so-far">
      {problem ? (
        <Stopped problem={problem} />
      ) : (
        <p className="caption">
          {unreadable ?? `From the ${counted(read, "scene")} read so far, of ${figure(read + bible!.unread)}`}
        </p>
      )}
    </div>
  );
}
