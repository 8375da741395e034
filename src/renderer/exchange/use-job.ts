import { useCallback, useEffect, useRef, useState } from "react";
import { messageOf } from "../../shared/problem";
import type { Job } from "../../shared/rpc";

interface State<Value> {
  value?: Value;
  /** How far it has come, while it runs. */
  progress?: string;
  problem?: string;
}

/** Runs one slow job at a time for a dialog. Closing the dialog cancels it, and so does starting another. */
export function useJob<Value>() {
  const [state, setState] = useState<State<Value>>({});
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  /** @param opening What to show until the work says more. */
  const run = useCallback((opening: string, work: (job: Job<string>) => Promise<Value>) => {
    running.current?.abort();
    const { signal } = (running.current = new AbortController());
    const show = (next: State<Value>) => signal.aborted || setState(next);
    show({ progress: opening });
    work({ signal, report: (progress) => show({ progress }) }).then(
      (value) => show({ value }),
      (error) => show({ problem: messageOf(error) }),
    );
  }, []);

  return { ...state, busy: state.progress !== undefined, run };
}
