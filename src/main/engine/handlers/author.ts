/** The writer that a call has chosen, as something to give instructions to. */
import type { Server } from "../../../shared/server";
import type { Asking } from "../models";
import type { Resources } from "../resources";
import { isLargeModel } from "../runtime";
import { type Author, localAuthor, serverAuthor } from "../writer";

/** A server, a model's id, or neither for the first writer that is installed. */
export interface WriterChoice {
  model?: string;
  server?: Server;
}

/** Whether it is a server, or an installed model of two billion weights or more. This loads and sends nothing. */
export function isLargeWriter({ models, store }: Resources, { model, server }: WriterChoice): boolean {
  if (server) return true;
  const chosen = model === undefined ? models.installedWriter() : store.model(model);
  return chosen !== undefined && store.isInstalled(chosen) && isLargeModel(chosen);
}

/** It fails if the model is not installed, or if text would leave this computer without the writer's consent. */
export async function authorFor(
  { models }: Resources,
  { model, server }: WriterChoice,
  asking: Asking,
): Promise<Author> {
  return server ? serverAuthor(server, asking.signal) : localAuthor(await models.writer(asking, model), asking.signal);
}
