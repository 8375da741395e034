import { Problem } from "./problem";

/** A place in the program's own code, such as "engine.js:120:7". */
const PLACE = /[\w.-]+\.[cm]?[jt]sx?:\d+:\d+/;

/** What kind of failure it was, and where in the code. Its message is left out, since that may quote the writer. */
export function traceOf(error: unknown): string[] {
  if (!(error instanceof Error)) return [typeof error];
  const { stack = "", message, name } = error;
  const code = error instanceof Problem ? error.code : (error as { code?: unknown }).code;
  const frames = stack.slice(stack.indexOf(message) + message.length).split("\n");
  return [name, ...(typeof code === "string" ? [code] : []), ...frames.flatMap((frame) => PLACE.exec(frame) ?? [])];
}
