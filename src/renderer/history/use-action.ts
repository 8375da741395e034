import { useState } from "react";
import { messageOf } from "../../shared/problem";

/** Runs one action at a time for a dialog, and holds its outcome, since the window's own messages lie behind it. */
export function useAction() {
  const [state, setState] = useState<{ busy?: true; problem?: string; done?: string }>({});

  /** @param work May resolve with a sentence that says what was done. */
  function run(work: () => Promise<unknown>): void {
    if (state.busy) return;
    setState({ busy: true });
    work().then(
      (done) => setState({ done: typeof done === "string" ? done : undefined }),
      (error) => setState({ problem: messageOf(error) }),
    );
  }

  return { ...state, run };
}

export type Action = ReturnType<typeof useAction>;
