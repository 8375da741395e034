import { Problem } from "../../../../shared/problem";
import { NO_MODEL, type Server } from "../../../../shared/server";
import { isOnThisComputer, rootOf } from "./address";
import { ServerClient } from "./client";
import { destinationsAt } from "./destinations";

/** A server's model that the writer's text may be sent to. */
export interface Connection {
  client: ServerClient;
  model: string;
}

function refuseToLeave(place: string | null): void {
  if (!place) return;
  const advice = "agree to that in Models, or with --allow-remote";
  throw new Problem(`Your text would leave this computer for ${place}: ${advice}.`, "leaves-machine");
}

export async function connect({ address, model, mayLeave }: Server, signal: AbortSignal): Promise<Connection> {
  const root = rootOf(address);
  if (!mayLeave && !isOnThisComputer(root)) refuseToLeave(root.hostname);
  const client = new ServerClient(root);
  const name = model ?? (await client.models(signal))[0];
  if (name === undefined) throw new Problem(NO_MODEL, "server");
  // A name may have come to stand for a cloud model since it was chosen, so this is asked each time.
  if (!mayLeave) refuseToLeave((await destinationsAt(client, signal))(name));
  return { client, model: name };
}
