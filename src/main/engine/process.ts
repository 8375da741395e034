/** The entry point of an engine process, under Node's `fork` or Electron's `utilityProcess`. */
import os from "node:os";
import { type EngineCalls, engineCalls } from "../../shared/calls/engine";
import { type NetworkCalls, networkPort } from "../../shared/calls/network";
import { answer, connect, portToParent } from "../../shared/rpc";
import { receivingVersions } from "../../shared/scene-versions";
import { logging } from "../log";
import { createEngine } from ".";
import { downloadThroughHost } from "./runtime/store/transport";

const port = portToParent(process);

// Only the desktop host gives its processes this.
if ("parentPort" in process) downloadThroughHost(connect<NetworkCalls>(networkPort(port)).ask);

// A model takes every core, and the writer's typing must come first. Its threads inherit this.
if (os.getPriority() < os.constants.priority.PRIORITY_BELOW_NORMAL)
  os.setPriority(os.constants.priority.PRIORITY_BELOW_NORMAL);
process.on("disconnect", () => process.exit());
const home = process.env.THROUGHLINE_HOME!;
const engine = createEngine(home, process.env.THROUGHLINE_SHIPPED!, __filename);
answer(receivingVersions(port), engineCalls, logging<EngineCalls>(home, engine));
