import { z } from "zod";
import type { Edge, Sense } from "../knowledge";
import { call } from "../rpc";

const Word = z.object({ word: z.string() });

export const knowledgeCalls = {
  "knowledge.related": call(Word).returns<Edge[]>(),
  /** The word may be inflected. Its commonest senses come first. */
  "knowledge.thesaurus": call(Word).returns<Sense[]>(),
  /** Streams a ConceptNet dump into the mirror. Its progress counts bytes. */
  "knowledge.import": call(z.object({ file: z.string() })).returns<
    { rows: number; edges: number },
    { done: number; total: number }
  >(),
};
