import { fork } from "node:child_process";
import { Problem } from "../../shared/problem";
import { type Ask, connect, type Contract, type Port } from "../../shared/rpc";
import { sendingVersions } from "../../shared/scene-versions";

export interface EngineProcess extends Port {
  onExit(listener: () => void): void;
  kill(): void;
}

/** Starts a script in a process of its own. Each host passes in its way of doing so. */
export type StartProcess = (script: string, env: NodeJS.ProcessEnv) => EngineProcess;

/** The way for hosts that run on plain Node. */
export const forkProcess: StartProcess = (script, env) => {
  const child = fork(script, { env, stdio: ["ignore", "ignore", "inherit", "ipc"] });
  return {
    // A message to a process that has died is lost; its exit fails the call.
    send: (message) => child.send(message as object, () => {}),
    listen: (listener) => child.on("message", listener),
    onExit: (listener) => child.once("exit", listener),
    kill: () => child.kill(),
  };
};

const STOPPED = "The engine stopped, but your text is safe: try again.";

export interface Restartable<Calls extends Contract> {
  ask: Ask<Calls>;
  stop(): void;
}

/**
 * A process that starts when it is first asked for something, and again after it has died.
 *
 * @param idleMs After this long with nothing to do, it is stopped, which gives all its memory back.
 */
export function restartable<Calls extends Contract>(start: () => EngineProcess, idleMs?: number): Restartable<Calls> {
  let running: { process: EngineProcess; ask: Ask<Calls> } | undefined;
  let [pending, idling] = [0, undefined as NodeJS.Timeout | undefined];

  function launch() {
    const process = start();
    const connection = connect<Calls>(sendingVersions(process));
    process.onExit(() => {
      const hasCrashed = running?.process === process;
      if (hasCrashed) running = undefined;
      connection.failAll(new Problem(STOPPED, hasCrashed ? "engine-stopped" : "engine-restarted"));
    });
    return { process, ask: connection.ask };
  }

  function stop(): void {
    running?.process.kill();
    running = undefined;
  }

  const ask: Ask<Calls> = async (name, input, job) => {
    pending++;
    clearTimeout(idling);
    try {
      return await (running ??= launch()).ask(name, input, job);
    } finally {
      if (--pending === 0 && idleMs) idling = setTimeout(stop, idleMs).unref();
    }
  };
  return { ask, stop };
}
