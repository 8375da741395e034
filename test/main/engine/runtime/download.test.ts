import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { download, web } from "../../../../src/main/engine/runtime";
import { listening } from "../../../loopback";
import { scratchFolder } from "../../../scratch";
import { job } from "../engine";

const TEXT = "0123456789";

beforeEach(() => ["http_proxy", "HTTP_PROXY"].forEach((name) => vi.stubEnv(name, undefined)));
afterEach(() => vi.unstubAllEnvs());

/** From a server that sends so many bytes of each answer, and then holds the connection open. */
async function downloadGiving(count: number, signal?: AbortSignal) {
  const offsets = [];
  const server = createServer(({ headers }, response) => {
    const from = Number(/\d+/.exec(headers.range ?? "0")[0]);
    offsets.push(from);
    response.writeHead(from > 0 ? 206 : 200, { "content-length": TEXT.length - from });
    if (count > 0) response.write(TEXT.slice(from, from + count));
  });
  const address = await listening(server);
  const source = web(() => address, { name: "The server", otherwise: "wait", silenceSeconds: 0.5 });
  const target = path.join(scratchFolder(), "file");
  await download(source, { name: "file", bytes: TEXT.length }, target, job(undefined, signal));
  return { text: readFileSync(target, "utf8"), offsets: [...new Set(offsets)] };
}

it("resumes by itself each time that the connection falls silent", async () => {
  expect(await downloadGiving(2)).toEqual({ text: TEXT, offsets: [0, 2, 4, 6, 8] });
});

it("gives up on a server that never answers", async () => {
  await expect(downloadGiving(0)).rejects.toThrow("The server has stopped answering");
});

it("can be paused while the server is silent", async () => {
  await expect(downloadGiving(0, AbortSignal.timeout(50))).rejects.toMatchObject({ name: "TimeoutError" });
});
