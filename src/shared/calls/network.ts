import { z } from "zod";
import { call, type Port } from "../rpc";

export interface ResponseHead {
  status: number;
  /** The Content-Length, or 0 if there is none. */
  length: number;
}

/** How an engine process downloads through the desktop host, which has the system's proxy and certificates. */
export const networkCalls = {
  /** Reports the head of the response, and holds the connection until it is cancelled. The caller picks `download`. */
  "network.open": call(
    z.object({
      download: z.int(),
      address: z.url({ protocol: /^https?$/ }),
      method: z.enum(["GET", "HEAD"]),
      headers: z.record(z.string(), z.string()),
    }),
  ).returns<void, ResponseHead>(),
  /** The next bytes, or null at the end. They come only when asked for, so a slow disk fills no memory. */
  "network.read": call(z.object({ download: z.int() })).returns<Uint8Array | null>(),
};

export type NetworkCalls = typeof networkCalls;

/** These calls run against the flow of the engine's own, on the same channel, so each message is wrapped. */
export const networkPort = (port: Port): Port => ({
  send: (message) => port.send({ network: message }),
  listen: (listener) =>
    port.listen((message) => {
      const { network } = message as { network?: unknown };
      if (network) listener(network);
    }),
});
