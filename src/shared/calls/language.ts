import { z } from "zod";
import { call } from "../rpc";

export const Spelling = z.enum(["en-US", "en-GB"]);
export type Spelling = z.output<typeof Spelling>;

/** Hunspell's two files. */
export const WordList = z.object({ aff: z.string(), dic: z.string() });
export type WordList = z.output<typeof WordList>;

export const languageCalls = {
  "language.wordList": call(z.object({ spelling: Spelling })).returns<WordList>(),
};
