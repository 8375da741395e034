import type { Port } from "./contract";

/** As much of Node's `process` as a child needs. Under Electron's `utilityProcess` it has a `parentPort`. */
interface Child {
  parentPort?: {
    postMessage(message: unknown): void;
    on(event: "message", listener: (event: { data: unknown }) => void): void;
  };
  send?(message: unknown, done: () => void): unknown;
  on(event: "message", listener: (message: unknown) => void): unknown;
}

/** A child process's end of the channel to the host that started it. */
export function portToParent(child: Child): Port {
  const { parentPort } = child;
  return parentPort
    ? {
        send: (message) => parentPort.postMessage(message),
        listen: (listener) => parentPort.on("message", ({ data }) => listener(data)),
      }
    : {
        send: (message) => child.send?.(message, () => {}),
        listen: (listener) => child.on("message", listener),
      };
}
