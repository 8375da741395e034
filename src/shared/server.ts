import { z } from "zod";

/** An OpenAI-compatible server that proposes sentences in place of a writing model. */
export const Server = z.object({
  address: z.string(),
  /** By default, the first that the server lists. */
  model: z.string().optional(),
  /** The writer has been warned that their text would leave this computer, and has agreed. */
  mayLeave: z.boolean().optional(),
});
export type Server = z.output<typeof Server>;

export interface ServedModel {
  name: string;
  /** Where text sent to it goes, or null if it stays on this computer. */
  leavesFor: string | null;
}

export interface FoundServer {
  address: string;
  models: ServedModel[];
}

export const NO_MODEL = "The server has no model that can write: load one there, and try again.";
