import { type Command, InvalidArgumentError } from "commander";
import { calls } from "../../../shared/calls";
import { forkProcess } from "../../services/engine-process";
import { homeFolder } from "../../services/folders";

function parsePort(value: string): number {
  if (/^\d+$/.test(value) && Number(value) < 65536) return Number(value);
  throw new InvalidArgumentError("Give a number from 0 to 65535.");
}

async function serve(options: { port: number; open?: boolean; json?: boolean }): Promise<void> {
  // Loaded here, so that the other commands start without them.
  const [{ startServices }, { openPrivately, serveLoopback }] = await Promise.all([
    import("../../services"),
    import("../browser"),
  ]);
  const services = startServices({ home: homeFolder(), startProcess: forkProcess });
  try {
    const loopback = await serveLoopback(calls, services.handlers, options.port);
    const stopped = new Promise((stop) => ["SIGINT", "SIGTERM", "SIGHUP"].forEach((name) => process.on(name, stop)));
    const { url } = loopback;
    console.log(options.json ? JSON.stringify({ url }) : `Throughline is at ${url}\nPress Ctrl+C to stop it.`);
    // The address has been printed already, so a browser that will not start is no failure.
    if (options.open) await openPrivately(url, Promise.race([loopback.visited, stopped])).catch(() => {});
    await stopped;
    loopback.close();
  } finally {
    await services.close();
  }
}

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("serve the interface to a browser on this computer")
    .option("--port <number>", "the port on 127.0.0.1; 0 takes any that is free", parsePort, 0)
    .option("--open", "open it in the default browser")
    .option("--json", "print the address as one JSON object")
    .action((_options, command: Command) => serve(command.optsWithGlobals()));
}
