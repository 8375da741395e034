import { z } from "zod";
import type { EngineReport, InstallProgress, ModelState } from "../models";
import { call } from "../rpc";
import type { ServedModel } from "../server";

export const modelCalls = {
  "models.list": call(z.object({})).returns<{ models: ModelState[]; freeBytes: number }>(),
  /** Lists a writer from outside the catalogue, or refuses it. No weights are fetched until it is installed. */
  "models.add": call(z.union([z.object({ name: z.string() }), z.object({ folder: z.string() })])).returns<{
    id: string;
  }>(),
  /** What an OpenAI-compatible server offers. */
  "models.served": call(z.object({ address: z.string() })).returns<ServedModel[]>(),
  /** Installs the default set unless `ids` are given, from the hub or a `folder`. Cancelling pauses it. */
  "models.install": call(z.object({ ids: z.array(z.string()).optional(), folder: z.string().optional() })).returns<
    void,
    InstallProgress
  >(),
  /** Checks the installed models against their hashes. A damaged one has to be installed again. */
  "models.verify": call(z.object({ ids: z.array(z.string()).optional() })).returns<
    { id: string; whole: boolean }[],
    InstallProgress
  >(),
  "models.report": call(z.object({})).returns<EngineReport>(),
  /** Deletes the download that a writer was prepared from. The writer stays. */
  "models.trim": call(z.object({ id: z.string() })).returns(),
  "models.remove": call(z.object({ id: z.string() })).returns(),
};
