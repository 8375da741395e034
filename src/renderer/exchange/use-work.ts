import { useState } from "react";
import { messageOf } from "../../shared/problem";

/** A dialog's one slow action. It runs once at a time, and its failure is kept to show in the dialog. */
export function useWork() {
  const [state, setState] = useState<{ busy?: boolean; problem?: string }>({});
  function run(work: () => Promise<unknown>): void {
    if (state.busy) return;
    setState({ busy: true });
    work().then(
      () => setState({}),
      (error) => setState({ problem: messageOf(error) }),
    );
  }
  return { ...state, run };
}
