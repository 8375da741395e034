import { execFileSync, fork } from "node:child_process";
import { readFileSync } from "node:fs";
import { engineService } from "../../src/main/services/engine";

/** Linux keeps each process's peak. Elsewhere its present size has to do. */
function megabytesOf(pid) {
  if (process.platform === "linux")
    return Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) * 1.024e-3;
  return process.platform === "win32" ? NaN : Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) * 1.024e-3;
}

/** Linux counts it in hundredths, and other systems are not asked. */
function cpuSecondsOf(pid) {
  if (process.platform !== "linux") return NaN;
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1).split(" ").slice(11);
  return (Number(user) + Number(system)) / 100;
}

/** The real engine, with the peak memory of each of its living processes, in the order in which they started. */
export function watchedEngine(home: string) {
  const children = [];
  function startProcess(script, env) {
    const child = children[children.push(fork(script, { env, execArgv: [] })) - 1];
    return {
      send: (message) => child.send(message),
      listen: (listener) => child.on("message", listener),
      onExit: (listener) => child.once("exit", listener),
      kill: () => child.kill(),
    };
  }
  const each = (measure) => () => children.filter(({ killed }) => !killed).map(({ pid }) => measure(pid));
  return { ...engineService({ home, startProcess }), peaks: each(megabytesOf), cpuSeconds: each(cpuSecondsOf) };
}
