import { z } from "zod";
import type { Edge, Imported, KnowledgeProgress, KnowledgeState, Sense } from "../knowledge";
import { call } from "../rpc";

const Word = z.object({ word: z.string() });

export const knowledgeCalls = {
  "knowledge.related": call(Word).returns<Edge[]>(),
  /** The word may be inflected. Its commonest senses come first. */
  "knowledge.thesaurus": call(Word).returns<Sense[]>(),
  /** Streams a ConceptNet dump, or a VerbAtlas folder, into the mirror. Its progress counts bytes. */
  "knowledge.import": call(z.object({ file: z.string() })).returns<Imported, { done: number; total: number }>(),
  "knowledge.state": call(z.object({})).returns<KnowledgeState>(),
  /** Fetches all of ConceptNet and imports it. The caller must have the writer's consent. */
  "knowledge.install": call(z.object({})).returns<Imported, KnowledgeProgress>(),
};
