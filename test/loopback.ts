import { once } from "node:events";
import { onTestFinished } from "vitest";

/** Starts a server that lasts as long as the test, and gives its address. */
export async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => (server.close(), server.closeAllConnections()));
  return `http://127.0.0.1:${server.address().port}`;
}
