/** Where text goes once it is sent to a model. A server on this computer may pass it on, as Ollama does for cloud models. */
import { z } from "zod";
import { isOnThisComputer } from "./address";
import type { ServerClient } from "./client";

const Tags = z.object({ models: z.array(z.object({ name: z.string(), remote_host: z.string().nullish() })) });

/** Ollama ignores case, and takes a name with or without its default registry, namespace and tag. */
const canonical = (name: string) =>
  name
    .toLowerCase()
    .replace(/^(https?:\/\/)?(registry\.ollama\.ai\/)?(library\/)?/, "")
    .replace(/:latest$/, "");

/** Gives, for a model's name, the place that text would leave for, or null if it stays on this computer. */
export async function destinationsAt(client: ServerClient, signal: AbortSignal) {
  if (!isOnThisComputer(client.root)) return () => client.root.hostname;
  const { models = [] } = Tags.safeParse(await client.tags(signal)).data ?? {};
  return (model: string): string | null => {
    const host = models.find(({ name }) => canonical(name) === canonical(model))?.remote_host;
    if (host) return URL.parse(host)?.hostname || host;
    // Ollama takes such a name even when it has not been pulled, and so is not listed.
    return /[:-]cloud$/i.test(model) ? "the server's cloud" : null;
  };
}
