import { z } from "zod";
import { messageOf, Problem } from "../problem";
import type { Contract, Handlers, Job, Port, Reply } from "./contract";

const Request = z.discriminatedUnion("kind", [
  z.object({ id: z.number(), kind: z.literal("call"), name: z.string(), input: z.unknown().optional() }),
  z.object({ id: z.number(), kind: z.literal("cancel") }),
]);

/** Answers the calls that arrive on a port. Returns a function that cancels all that are still running. */
export function answer<Calls extends Contract>(port: Port, calls: Calls, handlers: Handlers<Calls>): () => void {
  const running = new Map<number, AbortController>();
  const reply = (message: Reply) => port.send(message);

  async function run(id: number, name: string, input: unknown): Promise<void> {
    const controller = new AbortController();
    running.set(id, controller);
    try {
      const parsed = Object.hasOwn(calls, name) ? calls[name]?.input.safeParse(input) : undefined;
      if (!parsed) throw new Problem(`There is no call named ${name}.`, "bad-call");
      if (!parsed.success) throw new Problem(parsed.error.issues[0]?.message ?? "Bad input.", "bad-call");
      const handler = handlers[name] as (input: unknown, job: Job<unknown>) => unknown;
      const report = (value: unknown) => reply({ id, kind: "progress", value });
      reply({ id, kind: "result", value: await handler(parsed.data, { signal: controller.signal, report }) });
    } catch (error) {
      reply({ id, kind: "failure", message: messageOf(error), code: error instanceof Problem ? error.code : "failed" });
    } finally {
      running.delete(id);
    }
  }

  port.listen((message) => {
    const request = Request.safeParse(message).data;
    if (request?.kind === "call") void run(request.id, request.name, request.input);
    else if (request) running.get(request.id)?.abort();
  });
  return () => running.forEach((controller) => controller.abort());
}
