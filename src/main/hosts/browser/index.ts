import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { type WebSocket, WebSocketServer } from "ws";
import { Problem } from "../../../shared/problem";
import { answer, type Contract, type Handlers, type Port } from "../../../shared/rpc";
import { pageFile } from "../page";

export { openPrivately } from "./open";

const LOOPBACK = "127.0.0.1";

export interface Loopback {
  /** It holds the token, without which nothing is served. */
  url: string;
  /** Resolves when a page has connected. */
  visited: Promise<unknown>;
  close(): void;
}

function portOf(socket: WebSocket): Port {
  return {
    send: (message) => socket.send(JSON.stringify(message)),
    listen: (listener) =>
      socket.on("message", (data: Buffer) => {
        try {
          listener(JSON.parse(data.toString()));
        } catch {
          socket.close(1007, "Messages must be JSON.");
        }
      }),
  };
}

/** Serves the interface and its calls to a browser on this computer. Port 0 takes any that is free. */
export async function serveLoopback<Calls extends Contract>(
  calls: Calls,
  handlers: Handlers<Calls>,
  port = 0,
): Promise<Loopback> {
  const root = `/${randomBytes(24).toString("base64url")}/`;
  const server = createServer().listen(port, LOOPBACK);
  await once(server, "listening").catch((cause: unknown) => {
    throw new Problem(`Port ${port} is taken or not allowed: choose another with --port.`, "port", { cause });
  });
  const bound = (server.address() as AddressInfo).port;
  const hosts = [LOOPBACK, "localhost"].map((name) => new URL(`http://${name}:${bound}`).host);

  /** What a request asks for, or null unless it has the token, names this host and comes from no other site. */
  function admit({ url = "", headers: { host = "", origin } }: IncomingMessage): string | null {
    const given = Buffer.from(url).subarray(0, root.length);
    const hasToken = given.length === root.length && timingSafeEqual(given, Buffer.from(root));
    const isOurs = hosts.includes(host) && (origin === undefined || origin === `http://${host}`);
    return hasToken && isOurs ? url.slice(root.length).replace(/\?.*/, "") : null;
  }

  server.on("request", (request, response) => {
    const name = admit(request);
    if (name === null) return void response.writeHead(403).end("Open the whole address that Throughline printed.");
    void pageFile(name, `ws://${request.headers.host}`).then((file) =>
      file ? response.writeHead(200, file.headers).end(file.body) : response.writeHead(404).end(),
    );
  });

  const sockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, stream, head) => {
    stream.on("error", () => stream.destroy());
    if (admit(request) !== "calls" || !request.headers.origin) return void stream.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    sockets.handleUpgrade(request, stream, head, (socket) => {
      sockets.emit("connection", socket, request);
      socket.on("close", answer(portOf(socket), calls, handlers));
      socket.on("error", () => socket.terminate());
    });
  });

  return {
    url: `http://${hosts[0]}${root}`,
    visited: once(sockets, "connection"),
    close() {
      sockets.clients.forEach((socket) => socket.terminate());
      server.close();
      server.closeAllConnections();
    },
  };
}
