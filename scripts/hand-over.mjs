import { spawn } from "node:child_process";
import { once } from "node:events";

/** Runs a program in the foreground, passes on any signal to stop, and resolves with its exit status. */
export async function handOver(program, args, env = process.env) {
  const child = spawn(program, args, { stdio: "inherit", env });
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => child.kill(signal));
  const [status] = await once(child, "exit");
  return child.killed ? (status ?? 130) : (status ?? 1);
}
