import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { afterAll, beforeAll, expect, it } from "vitest";
import { WebSocket } from "ws";
import { z } from "zod";
import { type Loopback, serveLoopback } from "../../../src/main/hosts/browser";
import { call } from "../../../src/shared/rpc";

const calls = { shout: call(z.object({ text: z.string() })).returns<string>() };
const handlers = { shout: ({ text }: { text: string }) => text.toUpperCase() };
let loopback: Loopback;
let url: URL;

beforeAll(async () => {
  loopback = await serveLoopback(calls, handlers);
  url = new URL(loopback.url);
});
afterAll(() => loopback.close());

async function fetched(path: string, headers = {}): Promise<IncomingMessage> {
  const [response] = await once(get({ host: url.hostname, port: url.port, path, headers }), "response");
  return response.resume();
}

async function socketTo(path: string, headers: Record<string, string>): Promise<WebSocket> {
  const socket = new WebSocket(`ws://${url.host}${path}`, { headers });
  await once(socket, "open");
  return socket;
}

it("serves the page on loopback under a policy that allows nothing inline or from elsewhere", async () => {
  const { statusCode, headers } = await fetched(url.pathname);
  expect([url.hostname, statusCode]).toEqual(["127.0.0.1", 200]);
  expect(headers["content-security-policy"]).toContain("default-src 'none'");
  expect(headers["content-security-policy"]).not.toMatch(/unsafe|\*/);
});

it("serves nothing without the token, under another host's name, or to another site", async () => {
  const refused = [
    await fetched("/"),
    await fetched(`/${"x".repeat(url.pathname.length - 2)}/`),
    await fetched(url.pathname, { Host: `elsewhere.invalid:${url.port}` }),
    await fetched(url.pathname, { Origin: "http://elsewhere.invalid" }),
  ];
  expect(refused.map(({ statusCode }) => statusCode)).toEqual([403, 403, 403, 403]);
});

it("serves no file outside the interface", async () => {
  expect((await fetched(`${url.pathname}assets/../../../package.json`)).statusCode).toBe(404);
});

it("takes calls only with the token and from its own page", async () => {
  await expect(socketTo("/calls", { Origin: url.origin })).rejects.toThrow("403");
  await expect(socketTo(`${url.pathname}calls`, { Origin: "http://elsewhere.invalid" })).rejects.toThrow("403");
  await expect(socketTo(`${url.pathname}calls`, {})).rejects.toThrow("403");
});

it("answers a call, refuses bad input, and hangs up on what is not JSON", async () => {
  const socket = await socketTo(`${url.pathname}calls`, { Origin: url.origin });
  async function reply(input: unknown) {
    socket.send(JSON.stringify({ id: 1, kind: "call", name: "shout", input }));
    return JSON.parse(String((await once(socket, "message"))[0]));
  }
  expect(await reply({ text: "bees" })).toMatchObject({ kind: "result", value: "BEES" });
  expect(await reply({ text: 7 })).toMatchObject({ kind: "failure", code: "bad-call" });
  socket.send("{");
  expect((await once(socket, "close"))[0]).toBe(1007);
});

it("says what to do when its port is taken", async () => {
  await expect(serveLoopback(calls, handlers, Number(url.port))).rejects.toThrow("choose another with --port");
});
