import { z } from "zod";
import { Spelling } from "../../../shared/calls/language";
import { call } from "../../../shared/rpc";
import type { Span } from "../../../shared/story";

/** A possible mistake in a paragraph. */
export interface Slip extends Span {
  rule: string;
  message: string;
  /** What could stand in place of its words. */
  corrections: string[];
  isInSpeech: boolean;
  /** Its rule and the words around it, by which it is ignored. */
  key: string;
}

export interface Rule {
  name: string;
  group: string;
  description: string;
  isOnByDefault: boolean;
}

export const grammarCalls = {
  /** It comes before any check. `rules` has those that the writer has turned on or off. */
  configure: call(z.object({ spelling: Spelling, rules: z.record(z.string(), z.boolean()) })).returns(),
  /** The slips of each paragraph, in the order of its text. */
  check: call(z.array(z.string())).returns<Slip[][]>(),
  rules: call(z.object({})).returns<Rule[]>(),
};
