/** The entry point of an engine process, under Node's `fork` or Electron's `utilityProcess`. */
import { engineCalls } from "../../shared/calls/engine";
import { answer, type Port } from "../../shared/rpc";
import { createEngine } from ".";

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

process.on("disconnect", () => process.exit());
answer(port, engineCalls, createEngine(process.env.THROUGHLINE_HOME!, process.env.THROUGHLINE_SHIPPED!));
