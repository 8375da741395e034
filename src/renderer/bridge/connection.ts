import type { DesktopBridge } from "../../shared/bridge";
import type { Calls } from "../../shared/calls";
import type { HostCalls } from "../../shared/calls/host";
import { Problem } from "../../shared/problem";
import { type Ask, connect, type Connection } from "../../shared/rpc";

type AllCalls = Calls & HostCalls;

const desktop = (globalThis as { throughline?: DesktopBridge }).throughline;
let connection: Connection<AllCalls> | undefined;

/** A socket to the loopback host. Once it is lost, the next call opens another. */
function connectToLoopback(): Connection<AllCalls> {
  const socket = new WebSocket(`ws://${location.host}${location.pathname}calls`);
  const opened = new Promise((resolve) => socket.addEventListener("open", resolve));
  const made = connect<AllCalls>({
    send(message) {
      const send = () => socket.send(JSON.stringify(message));
      if (socket.readyState === WebSocket.CONNECTING) void opened.then(send);
      else send();
    },
    listen: (listener) => socket.addEventListener("message", ({ data }) => listener(JSON.parse(data as string))),
  });
  socket.addEventListener("close", () => {
    connection = undefined;
    made.failAll(
      new Problem("Throughline’s server has stopped: copy any unsaved text, then start it again.", "host-gone"),
    );
  });
  return made;
}

const askAny: Ask<AllCalls> = (name, input, job) =>
  (connection ??= desktop ? connect(desktop) : connectToLoopback()).ask(name, input, job);

export const isDesktop = desktop !== undefined;

/** Asks the main side. A failure is a `Problem`, whose message is fit to show. */
export const ask = askAny as Ask<Calls>;

/** Only where `isDesktop`. */
export const askHost = askAny as Ask<HostCalls>;

/** Where a dropped file lies on disk, or null in a browser, which does not tell. */
export const pathOf = (file: File): string | null => desktop?.pathOf(file) || null;
