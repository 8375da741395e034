/** Downloads in the desktop app, which go through Chromium. */
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { listening } from "../loopback";
import { tinyWriter } from "../main/engine/runtime/tiny-writer";
import { App, canRun, eventually } from "./app";

const NO_PROXY_VARIABLES = { HTTPS_PROXY: "", https_proxy: "", HTTP_PROXY: "", http_proxy: "" };

/** A hub that has a tiny writer as test/own, and sends its files from another site. It holds the weights at first. */
async function hub() {
  const folder = tinyWriter();
  const bytesOf = (name) => readFileSync(path.join(folder, name));
  const state = { isHolding: true, fromFiles: [], fromHub: [] };
  const files = await listening(
    createServer(({ url, headers }, response) => {
      const name = path.basename(url);
      const from = Number(/\d+/.exec(headers.range ?? "0")[0]);
      const bytes = bytesOf(name).subarray(from);
      state.fromFiles.push({ from, token: headers.authorization });
      response.writeHead(from > 0 ? 206 : 200, {
        "content-length": bytes.length,
        "content-type": "application/x-safetensors",
      });
      if (state.isHolding && name.endsWith(".safetensors")) response.write(bytes.subarray(0, 5000));
      else response.end(bytes);
    }),
  );
  const listing = readdirSync(folder).map((name) => ({ path: name, size: bytesOf(name).length }));
  const address = await listening(
    createServer(({ url, headers }, response) => {
      state.fromHub.push(headers.authorization);
      if (url.includes("/resolve/")) response.writeHead(302, { location: `${files}/${path.basename(url)}` }).end();
      else response.end(JSON.stringify(url.includes("/tree/") ? listing : { sha: "abc" }));
    }),
  );
  return Object.assign(state, { address, files });
}

it.runIf(canRun("electron"))(
  "downloads through Chromium's proxy, keeps the token to the hub, and carries on after a reload",
  { timeout: 300_000 },
  async () => {
    const served = await hub();
    const firewall = await listening(createServer((_, response) => response.writeHead(502).end()));
    const env = { ...NO_PROXY_VARIABLES, HF_ENDPOINT: firewall, HF_TOKEN: "secret" };
    const app = await new App("electron", { env }).start();
    onTestFinished(() => app.quit());
    // The hub answers only through this proxy, which is the hub itself. It stands for the system's.
    const proxy = { proxyRules: served.address, proxyBypassRules: `<-loopback>,${new URL(served.files).host}` };
    await app.desktop.evaluate(({ session }, proxy) => {
      const downloads = session.fromPartition("downloads", { cache: false });
      downloads.setSpellCheckerEnabled(false);
      downloads.setSpellCheckerLanguages([]);
      return downloads.setProxy(proxy);
    }, proxy);

    await app.button(/^Other models/).click();
    await app.button("Add by name…").click();
    await app.answer("test/own");
    await app.button("Download: own").click();
    const workshop = path.join(app.home, "models", "own.partial");
    const sizes = () => readdirSync(workshop).map((name) => readFileSync(path.join(workshop, name)).length);
    await eventually(sizes).toContain(5000);

    served.isHolding = false;
    await app.page.reload();
    await eventually(() => JSON.parse(readFileSync(path.join(app.home, "settings.json"), "utf8")).writer).toBe("own");
    expect(served.fromFiles.map(({ from }) => from)).toContain(5000);
    expect(new Set(served.fromFiles.map(({ token }) => token))).toEqual(new Set([undefined]));
    expect(new Set(served.fromHub)).toEqual(new Set(["Bearer secret"]));
    expect(app.errors).toEqual([]);
  },
);
