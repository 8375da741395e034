import { utilityProcess } from "electron";
import type { StartProcess } from "../../services/engine-process";

export const startUtilityProcess: StartProcess = (script, env) => {
  const child = utilityProcess.fork(script, [], { env, serviceName: "Throughline engine" });
  return {
    send: (message) => child.postMessage(message),
    listen: (listener) => child.on("message", listener),
    onExit: (listener) => child.once("exit", listener),
    kill: () => child.kill(),
  };
};
