import { EventEmitter, once } from "node:events";
import { expect, it } from "vitest";
import { z } from "zod";
import { Problem } from "../../src/shared/problem";
import { answer, call, connect } from "../../src/shared/rpc";

function askerOf(handler) {
  const wire = new EventEmitter();
  const port = (out, back) => ({
    send: (message) => setImmediate(() => wire.emit(out, JSON.parse(JSON.stringify(message)))),
    listen: (listener) => wire.on(back, listener),
  });
  answer(port("reply", "request"), { count: call(z.int("Give a whole number.")).returns() }, { count: handler });
  return connect(port("request", "reply")).ask;
}

it("gives progress and then the result", async () => {
  const heard = [];
  const ask = askerOf((to, { report }) => (report(to - 1), to));
  expect(await ask("count", 3, { report: (step) => heard.push(step) })).toBe(3);
  expect(heard).toEqual([2]);
});

it("refuses bad input and unknown names before any handler runs", async () => {
  const ask = askerOf(() => expect.unreachable());
  await expect(ask("count", "3")).rejects.toMatchObject({ code: "bad-call", message: "Give a whole number." });
  await expect(ask("constructor", 3)).rejects.toMatchObject({ code: "bad-call" });
});

it("carries a problem's sentence and code across", async () => {
  const ask = askerOf(() => Promise.reject(new Problem("Make room.", "disk-full")));
  await expect(ask("count", 1)).rejects.toMatchObject({ message: "Make room.", code: "disk-full" });
});

it("cancels the handler when the caller gives up", async () => {
  const [caller, handler] = [new AbortController(), new EventEmitter()];
  const ask = askerOf(
    (_, { signal, report }) => (report(0), once(signal, "abort").then(() => handler.emit("stopped"))),
  );
  const stopped = once(handler, "stopped");
  await expect(ask("count", 1, { signal: caller.signal, report: () => caller.abort() })).rejects.toMatchObject({
    name: "AbortError",
  });
  await stopped;
});
