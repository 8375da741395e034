import { useCallback, useEffect, useState } from "react";
import type { Calls } from "../../shared/calls";
import { messageOf } from "../../shared/problem";
import type { InputOf, ResultOf } from "../../shared/rpc";
import { ask } from "./connection";

export interface Answer<Value> {
  /** The last answer stays until the next has come. */
  value?: Value;
  problem?: string;
  loading: boolean;
  reload: () => void;
}

/** The answer to a call, asked again whenever its input changes in value or `edition` does. A null input asks nothing. */
export function useAnswer<Name extends keyof Calls>(
  name: Name,
  input: InputOf<Calls[Name]> | null,
  edition = 0,
): Answer<ResultOf<Calls[Name]>> {
  const [attempt, setAttempt] = useState(0);
  const json = JSON.stringify(input);
  const question = `${name} ${attempt} ${edition} ${json}`;
  const [last, setLast] = useState<{ question?: string; value?: ResultOf<Calls[Name]>; problem?: string }>({});

  useEffect(() => {
    if (json === "null") return;
    const controller = new AbortController();
    ask(name, JSON.parse(json) as InputOf<Calls[Name]>, { signal: controller.signal }).then(
      (value) => setLast({ question, value }),
      (error) => controller.signal.aborted || setLast({ question, problem: messageOf(error) }),
    );
    return () => controller.abort();
  }, [name, json, question]);

  const reload = useCallback(() => setAttempt((count) => count + 1), []);
  return { value: last.value, problem: last.problem, loading: input !== null && last.question !== question, reload };
}
