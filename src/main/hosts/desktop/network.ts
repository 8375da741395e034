/** Downloads for an engine process through Chromium, which knows the system's proxy and certificates. */
import { once } from "node:events";
import type { Readable } from "node:stream";
import { type IncomingMessage, net, session } from "electron";
import type { NetworkCalls } from "../../../shared/calls/network";
import type { Handlers, InputOf } from "../../../shared/rpc";
import { turnOffSpellChecker } from "./confinement";

type Asked = Omit<InputOf<NetworkCalls["network.open"]>, "download">;

/** Not the pages' session, which refuses every request. It keeps nothing on disk. */
function downloadSession() {
  const own = session.fromPartition("downloads", { cache: false });
  turnOffSpellChecker(own);
  return own;
}

/** Follows redirects by hand, so that a token goes only to the site that it was meant for. */
function respond(asked: Asked, signal: AbortSignal, redirectsLeft = 10): Promise<IncomingMessage> {
  const { address, method, headers } = asked;
  return new Promise((resolve, reject) => {
    const request = net.request({ url: address, method, session: downloadSession(), redirect: "manual" });
    for (const [name, value] of Object.entries(headers)) request.setHeader(name, value);
    signal.addEventListener("abort", () => (request.abort(), reject(signal.reason as Error)));
    request.on("response", resolve).on("error", reject);
    request.on("redirect", (_status, _method, next) => {
      request.abort();
      if (redirectsLeft === 0) return reject(new Error("There are too many redirects."));
      const isSameSite = new URL(next).origin === new URL(address).origin;
      const kept = Object.entries(headers).filter(([name]) => isSameSite || name !== "authorization");
      resolve(respond({ address: next, method, headers: Object.fromEntries(kept) }, signal, redirectsLeft - 1));
    });
    request.end();
  });
}

export function networkHandlers(): Handlers<NetworkCalls> {
  const bodies = new Map<number, AsyncIterator<Uint8Array, undefined>>();
  return {
    async "network.open"({ download, ...asked }, { signal, report }) {
      const response = await respond(asked, signal);
      // A failure reaches whoever reads next. Until then it must not count as uncaught.
      const body = (response as unknown as Readable).on("error", () => {});
      bodies.set(download, body[Symbol.asyncIterator]());
      report({ status: response.statusCode, length: Number(response.headers["content-length"] ?? 0) });
      if (!signal.aborted) await once(signal, "abort");
      bodies.delete(download);
      body.destroy();
    },
    "network.read": async ({ download }) => (await bodies.get(download)?.next())?.value ?? null,
  };
}
