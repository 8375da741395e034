/** The ways in which a download reaches the network. */
import type { NetworkCalls, ResponseHead } from "../../../../shared/calls/network";
import type { Ask } from "../../../../shared/rpc";

export interface Asking {
  method: "GET" | "HEAD";
  headers: Record<string, string>;
  /** Aborting it closes the connection, and fails a read that is waiting. */
  signal: AbortSignal;
}

export type Transport = (
  address: string,
  asking: Asking,
) => Promise<ResponseHead & { body: AsyncIterable<Uint8Array> | null }>;

const PROXY_VARIABLES = ["HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"];

/** Through the environment's proxy, if it names one. */
const direct: Transport = async (address, asking) => {
  const { EnvHttpProxyAgent, fetch } = await import("undici");
  const { status, headers, body } = await fetch(address, { ...asking, dispatcher: new EnvHttpProxyAgent() });
  return { status, length: Number(headers.get("content-length")), body };
};

function throughHost(ask: Ask<NetworkCalls>): Transport {
  let downloads = 0;
  return (address, { signal, ...asking }) => {
    const download = downloads++;
    async function* body() {
      const read = () => ask("network.read", { download }, { signal });
      for (let bytes = await read(); bytes; bytes = await read()) yield bytes;
    }
    return new Promise((resolve, reject) => {
      const report = (head: ResponseHead) => resolve({ ...head, body: body() });
      ask("network.open", { download, address, ...asking }, { signal, report }).catch(reject);
    });
  };
}

export let transport = direct;

/** For the rest of this process's life. A proxy that the environment names still comes before the system's. */
export function downloadThroughHost(ask: Ask<NetworkCalls>): void {
  if (!PROXY_VARIABLES.some((name) => process.env[name])) transport = throughHost(ask);
}
