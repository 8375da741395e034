/** Opens the desktop app or, where that cannot be done, says why and serves the same interface on loopback. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { handOver } from "./hand-over.mjs";
import { prepare } from "./prepare.mjs";

/** An Electron that fails sooner than this never opened its window. */
const STARTING_MS = 15_000;
const INTERRUPTED = 130;
const hasDisplay = process.platform !== "linux" || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** Electron's package downloads its program on first use, and gives the path as its last line. */
function findElectron() {
  const { stdout } = spawnSync(process.execPath, ["--print", "require('electron')"], { encoding: "utf8" });
  const program = stdout.trim().split("\n").at(-1);
  return existsSync(program) ? program : null;
}

/** Resolves, once the window has closed, with nothing; or at once with the reason why it cannot open. */
async function openWindow() {
  if (!hasDisplay) return "There is no display to open a window on";
  console.error("Opening Throughline. The first time, this downloads Electron.");
  const electron = findElectron();
  if (!electron) return "Electron could not be downloaded (that needs a connection, and Node 22.12 or later)";

  const started = Date.now();
  // An editor's terminal may set this, and Electron would then run as plain Node.
  const status = await handOver(electron, ["."], { ...process.env, ELECTRON_RUN_AS_NODE: undefined }).catch(() => 1);
  const failed = status !== 0 && status !== INTERRUPTED;
  if (failed && Date.now() - started < STARTING_MS) return "Electron could not start on this system";
  process.exitCode = status;
}

prepare();
const reason = await openWindow();
if (reason) {
  console.error(`${reason}, so Throughline will run in your browser instead.`);
  const options = [...(hasDisplay ? ["--open"] : []), ...process.argv.slice(2)];
  process.exitCode = await handOver(process.execPath, ["out/main/cli.js", "serve", ...options]);
}
