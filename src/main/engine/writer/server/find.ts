/** What servers offer. Nothing here sends any of the writer's text. */
import type { FoundServer, ServedModel } from "../../../../shared/server";
import { rootOf } from "./address";
import { ServerClient } from "./client";
import { destinationsAt } from "./destinations";

/** Ollama's, LM Studio's and llama-server's. */
const USUAL_PORTS = "11434,1234,8080";
const MOST_WAIT_MS = 5000;

async function modelsOf(client: ServerClient, signal: AbortSignal): Promise<ServedModel[]> {
  const names = await client.models(signal);
  const destinationOf = await destinationsAt(client, signal);
  return names.map((name) => ({ name, leavesFor: destinationOf(name) }));
}

export async function modelsAt(address: string, signal: AbortSignal): Promise<ServedModel[]> {
  return modelsOf(new ServerClient(rootOf(address)), signal);
}

/** The servers on this computer's usual ports. Any program may be listening there, so none is given the key. */
export async function findServers(signal: AbortSignal): Promise<FoundServer[]> {
  const ports = (process.env.THROUGHLINE_SERVER_PORTS || USUAL_PORTS).match(/\d+/g) ?? [];
  const patience = AbortSignal.any([signal, AbortSignal.timeout(MOST_WAIT_MS)]);
  const found = await Promise.allSettled(
    ports.map(async (port) => {
      const address = `http://localhost:${port}`;
      return { address, models: await modelsOf(new ServerClient(rootOf(address), { key: "" }), patience) };
    }),
  );
  signal.throwIfAborted();
  return found.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
}
