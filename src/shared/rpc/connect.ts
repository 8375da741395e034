import { Problem } from "../problem";
import type { Ask, Contract, Job, Port, Reply } from "./contract";

export interface Connection<Calls extends Contract> {
  ask: Ask<Calls>;
  /** Fails every call that is still waiting, for when the other end has gone. */
  failAll(problem: Problem): void;
}

/** The asking end of a port. */
export function connect<Calls extends Contract>(port: Port): Connection<Calls> {
  const waiting = new Map<number, (reply: Reply) => void>();
  let lastId = 0;

  port.listen((message) => {
    const reply = message as Reply;
    waiting.get(reply.id)?.(reply);
  });

  const ask = (name: string, input: unknown, { signal, report }: Partial<Job<unknown>> = {}) =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const id = ++lastId;
      const cancel = () => {
        waiting.delete(id);
        port.send({ id, kind: "cancel" });
        reject(signal?.reason as Error);
      };
      signal?.addEventListener("abort", cancel, { once: true });
      waiting.set(id, (reply) => {
        if (reply.kind === "progress") return report?.(reply.value);
        waiting.delete(id);
        signal?.removeEventListener("abort", cancel);
        if (reply.kind === "failure") reject(new Problem(reply.message, reply.code));
        else resolve(reply.value);
      });
      port.send({ id, kind: "call", name, input });
    });

  return {
    ask,
    failAll: ({ message, code }) => waiting.forEach((settle, id) => settle({ id, kind: "failure", message, code })),
  };
}
