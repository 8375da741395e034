/** Any build of the app as it is served to a page, called over the page's own socket. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { WebSocket } from "ws";
import type { Calls } from "../../src/shared/calls";
import { sum } from "../../src/shared/lists";
import { type Ask, connect } from "../../src/shared/rpc";

/** In milliseconds: by the clock, and of the processor, which other programs disturb less. */
export interface Times {
  clock: number;
  processor: number;
}

export interface Served {
  ask: Ask<Calls>;
  url: string;
  pid: number;
  /** How long some work takes. Its processor time is that of the host and the engine together. */
  timed(work: () => Promise<unknown>): Promise<Times>;
  stop(): Promise<void>;
}

/** The processor time of a process and its children. Only Linux is asked. */
function processorTimeOf(pid: number | string): number {
  if (process.platform !== "linux") return NaN;
  // These two fields are for the children that have ended, in hundredths of a second.
  const ended = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1)!.split(" ").slice(13, 15).map(Number);
  return (
    10 * sum(ended) +
    sum(
      readdirSync(`/proc/${pid}/task`).map((thread) => {
        const read = (name: string) => readFileSync(`/proc/${pid}/task/${thread}/${name}`, "utf8");
        const children = read("children").match(/\d+/g) ?? [];
        return parseInt(read("schedstat")) / 1e6 + sum(children.map(processorTimeOf));
      }),
    )
  );
}

/** @param root The folder of a checkout that has been built. */
export async function serve(root: string, home: string): Promise<Served> {
  const host = spawn(process.execPath, [path.join(root, "out/main/cli.js"), "serve", "--json"], {
    env: { ...process.env, THROUGHLINE_HOME: home },
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.once("exit", () => host.kill());
  const ended = once(host, "exit");
  const url = new URL(JSON.parse(String(await once(host.stdout, "data"))).url);
  const socket = new WebSocket(`ws://${url.host}${url.pathname}calls`, { origin: url.origin });
  await once(socket, "open");
  const { ask } = connect<Calls>({
    send: (message) => socket.send(JSON.stringify(message)),
    listen: (listener) => socket.on("message", (data) => listener(JSON.parse(String(data)))),
  });
  return {
    ask,
    url: url.href,
    pid: host.pid!,
    async timed(work) {
      const before = processorTimeOf(host.pid!);
      const start = performance.now();
      await work();
      return { clock: performance.now() - start, processor: processorTimeOf(host.pid!) - before };
    },
    async stop() {
      socket.close();
      host.kill();
      await ended;
    },
  };
}
