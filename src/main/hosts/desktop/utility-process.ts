import { utilityProcess } from "electron";
import { networkCalls, networkPort } from "../../../shared/calls/network";
import { answer, type Port } from "../../../shared/rpc";
import type { StartProcess } from "../../services/engine-process";
import { networkHandlers } from "./network";

export const startUtilityProcess: StartProcess = (script, env) => {
  const child = utilityProcess.fork(script, [], { env, serviceName: "Throughline engine" });
  const port: Port = {
    send: (message) => child.postMessage(message),
    listen: (listener) => child.on("message", listener),
  };
  child.once("exit", answer(networkPort(port), networkCalls, networkHandlers()));
  return { ...port, onExit: (listener) => child.once("exit", listener), kill: () => child.kill() };
};
