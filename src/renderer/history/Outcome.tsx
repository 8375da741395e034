import { Notice } from "../controls";
import type { Action } from "./use-action";

export function Outcome({ action: { problem, done } }: { action: Action }) {
  return (problem ?? done) && <Notice failure={Boolean(problem)}>{problem ?? done}</Notice>;
}
