import { traceOf } from "../../shared/trace";
import { ask } from "../bridge";

export const logFailure = (error: unknown) => void ask("app.logFailure", { trace: traceOf(error) }).catch(() => {});

export function logUncaughtFailures(): void {
  addEventListener("error", ({ error }) => logFailure(error));
  addEventListener("unhandledrejection", ({ reason }) => logFailure(reason));
}
