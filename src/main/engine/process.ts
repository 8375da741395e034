/** The entry point of an engine process, under Node's `fork` or Electron's `utilityProcess`. */
import os from "node:os";
import { type EngineCalls, engineCalls } from "../../shared/calls/engine";
import { type NetworkCalls, networkPort } from "../../shared/calls/network";
import { answer, connect, type Port } from "../../shared/rpc";
import { receivingVersions } from "../../shared/scene-versions";
import { logging } from "../log";
import { createEngine } from ".";
import { downloadThroughHost } from "./runtime/store/transport";

interface ParentPort {
  postMessage(message: unknown): void;
  on(event: "message", listener: (event: { data: unknown }) => void): void;
}

const { parentPort } = process as { parentPort?: ParentPort };

const port: Port = parentPort
  ? {
      send: (message) => parentPort.postMessage(message),
      listen: (listener) => parentPort.on("message", ({ data }) => listener(data)),
    }
  : {
      send: (message) => process.send?.(message, () => {}),
      listen: (listener) => process.on("message", listener),
    };

if (parentPort) downloadThroughHost(connect<NetworkCalls>(networkPort(port)).ask);

// A model takes every core, and the writer's typing must come first. Its threads inherit this.
if (os.getPriority() < os.constants.priority.PRIORITY_BELOW_NORMAL)
  os.setPriority(os.constants.priority.PRIORITY_BELOW_NORMAL);
process.on("disconnect", () => process.exit());
const home = process.env.THROUGHLINE_HOME!;
const engine = createEngine(home, process.env.THROUGHLINE_SHIPPED!, __filename);
answer(receivingVersions(port), engineCalls, logging<EngineCalls>(home, engine));
