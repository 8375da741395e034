import { z } from "zod";
import { WordList } from "../../shared/calls/language";
import { call } from "../../shared/rpc";
import type { Repeats } from "./repeats";

/** The work that would make typing stutter if the page did it. */
export const workerCalls = {
  load: call(WordList).returns(),
  /** Those of the words that are misspelt. */
  check: call(z.array(z.string())).returns<string[]>(),
  suggest: call(z.string()).returns<string[]>(),
  repeats: call(z.array(z.object({ id: z.string(), text: z.string() }))).returns<Repeats>(),
};
