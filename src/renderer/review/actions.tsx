import { ask } from "../bridge";
import { announce, counted, showDialog } from "../controls";
import { type Workspace, WorkspaceContext } from "../project";
import { followerOf } from "../reader";
import { ReviewDialog } from "./ReviewDialog";

export const reviewCast = (workspace: Workspace): Promise<void> =>
  showDialog((close) => (
    <WorkspaceContext value={workspace}>
      <ReviewDialog onClose={() => close()} />
    </WorkspaceContext>
  ));

/** Opens the review once a new book has been read, if it has questions. A writer who has got to work is only told. */
export function reviewOnceRead(workspace: Workspace): void {
  const { folder, signal } = workspace.project;
  const watching = new AbortController();
  let isAtWork = false;
  for (const type of ["keydown", "pointerdown"])
    addEventListener(type, () => (isAtWork = true), { capture: true, signal: watching.signal });
  signal.addEventListener("abort", () => watching.abort());

  async function offer() {
    // A failure shows in the status line, and the review can be asked for later.
    const questions = await ask("book.review", { folder }, { signal }).catch(() => []);
    watching.abort();
    if (questions.length === 0) return;
    if (!isAtWork) return reviewCast(workspace);
    announce(`The book is read, and the reader has ${counted(questions.length, "question")}.`, {
      action: { label: "Review the cast", run: () => reviewCast(workspace) },
    });
  }
  const stop = followerOf(workspace).store.subscribe(({ phase, problem }) => {
    if (phase === "reading" || problem) return;
    stop();
    void offer();
  });
}
