import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import path from "node:path";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { ModelStore } from "../../../../src/main/engine/runtime";
import { listening } from "../../../loopback";
import { scratchFolder } from "../../../scratch";
import { job } from "../engine";

const TINY = path.resolve(__dirname, "../../../fixtures/tiny-llama");
const FILES = Object.fromEntries(
  ["config.json", "model.safetensors"].map((name) => [name, readFileSync(path.join(TINY, name))]),
);

/** A store whose catalogue has one tiny model, and a hub on loopback that can misbehave with its weights. */
async function setUp() {
  const [shipped, home] = [scratchFolder(), scratchFolder()];
  const files = Object.entries(FILES).map(([name, bytes]) => ({
    name,
    bytes: bytes.length,
    sha256: createHash("sha256").update(bytes).digest("hex"),
  }));
  const entry = {
    id: "tiny",
    title: "Tiny",
    role: "writer",
    repository: "test/tiny",
    revision: "abc",
    licence: "MIT",
    isDefault: true,
    bits: 8,
    files,
  };
  writeFileSync(path.join(shipped, "catalogue.json"), JSON.stringify([entry]));

  const hub = { requests: [], fault: undefined };
  const server = createServer((request, response) => {
    const name = request.url.replace("/test/tiny/resolve/abc/", "");
    const fault = name === "model.safetensors" ? hub.fault : undefined;
    const from = fault === "no ranges" ? 0 : Number(/\d+/.exec(request.headers.range ?? "0")[0]);
    const bytes = Buffer.from(FILES[name].subarray(from));
    hub.requests.push({ name, from });
    if (fault === "corrupt") bytes[bytes.length - 1] ^= 1;
    response.writeHead(from > 0 ? 206 : 200, { "content-length": bytes.length });
    if (fault === "cut") response.write(bytes.subarray(0, 200_000), () => setTimeout(() => response.destroy(), 100));
    else response.end(bytes);
  });
  vi.stubEnv("HF_ENDPOINT", await listening(server));
  for (const name of ["http_proxy", "HTTP_PROXY", "no_proxy", "NO_PROXY"]) vi.stubEnv(name, undefined);
  const store = new ModelStore(home, shipped);
  const model = store.model("tiny");
  return {
    store,
    model,
    hub,
    server,
    home,
    install: (folder = undefined, asJob = job()) => store.install(model, folder, asJob),
  };
}

afterEach(() => vi.unstubAllEnvs());

describe("the model store", () => {
  it("builds a model once when two stores install it at the same time", async () => {
    const { store, model, hub, home, install } = await setUp();
    await Promise.all([install(), new ModelStore(home, store.shipped).install(model, undefined, job())]);
    expect(hub.requests.map(({ name }) => name)).toEqual(Object.keys(FILES));
    expect(await store.verify(model, job())).toBe(true);
  });

  it("waits for another process's lock, can be cancelled meanwhile, and goes on once that process is killed", async () => {
    const { store, model, hub, home, install } = await setUp();
    const hold = `const database = new (require("sqlite3").Database)(process.argv[1]);
      database.exec("BEGIN EXCLUSIVE", () => console.log("held"));
      setInterval(() => database, 1000);`;
    const other = spawn(process.execPath, ["-e", hold, path.join(home, ".tiny.lock")]);
    onTestFinished(() => void other.kill());
    await once(other.stdout, "data");
    const impatient = new AbortController();
    await expect(
      install(
        undefined,
        job(() => impatient.abort(), impatient.signal),
      ),
    ).rejects.toThrow(/abort/);
    expect(hub.requests).toEqual([]);
    await install(
      undefined,
      job(() => other.kill("SIGKILL")),
    );
    expect(store.isInstalled(model)).toBe(true);
  });

  it("downloads, verifies and prepares with progress, and then leaves the network alone", async () => {
    const { store, model, hub, install } = await setUp();
    const phases = new Set();
    await install(
      undefined,
      job(({ phase }) => phases.add(phase)),
    );
    expect([...phases]).toEqual(["download", "verify", "prepare"]);
    await install();
    expect(await store.verify(model, job())).toBe(true);
    expect(hub.requests).toHaveLength(2);
  });

  it.each([undefined, "no ranges"])("resumes a cut-off download (server fault: %s)", async (fault) => {
    const { store, model, hub, install } = await setUp();
    hub.fault = "cut";
    await expect(install()).rejects.toMatchObject({
      code: "cut-off",
      message: expect.stringMatching(/try again to resume/),
    });
    expect(existsSync(store.folderOf(model))).toBe(false);
    hub.fault = fault;
    await install();
    expect(hub.requests.at(-1).from > 0).toBe(fault === undefined);
    expect(store.isInstalled(model)).toBe(true);
  });

  it("throws a corrupt download away, and fetches only that file again", async () => {
    const { store, model, hub, install } = await setUp();
    hub.fault = "corrupt";
    await expect(install()).rejects.toMatchObject({ code: "corrupt" });
    expect(store.isInstalled(model)).toBe(false);
    hub.fault = undefined;
    await install();
    expect(hub.requests.map(({ name }) => name)).toEqual(["config.json", "model.safetensors", "model.safetensors"]);
  });

  it("says what to do when there is no network", async () => {
    const { server, install } = await setUp();
    await once(server.close(), "close");
    await expect(install()).rejects.toThrow(/could not be reached: check your connection/);
  });

  it.skipIf(!existsSync("/dev/full"))("says what to do when the disk is full", async () => {
    const { store, model, install } = await setUp();
    mkdirSync(`${store.folderOf(model)}.partial`);
    symlinkSync("/dev/full", path.join(`${store.folderOf(model)}.partial`, "model.safetensors"));
    await expect(install()).rejects.toMatchObject({ code: "disk-full" });
  });

  it("goes through a proxy", async () => {
    const { server, install } = await setUp();
    let tunnels = 0;
    const proxy = createServer().on("connect", (_, client) => {
      const onward = connect(server.address().port, "127.0.0.1", () => client.write("HTTP/1.1 200 OK\r\n\r\n"));
      client.pipe(onward).pipe(client);
      for (const socket of [client, onward]) socket.on("error", () => {});
      tunnels++;
    });
    vi.stubEnv("HTTP_PROXY", await listening(proxy));
    await install();
    expect(tunnels).toBeGreaterThan(0);
  });

  it("installs from a folder without the network, and names what a wrong folder lacks", async () => {
    const { store, model, hub, install } = await setUp();
    await expect(install(scratchFolder())).rejects.toThrow(/config.json, model.safetensors/);
    await install(TINY);
    expect([store.isInstalled(model), hub.requests]).toEqual([true, []]);
  });

  it("stays installed and whole without its download, and fetches that again only to be rebuilt", async () => {
    const { store, model, hub, install } = await setUp();
    await expect(store.dropDownload(model)).rejects.toMatchObject({ code: "bad-call" });
    await install();
    expect((await store.list()).models[0].spareBytes).toBe(FILES["model.safetensors"].length);
    await store.dropDownload(model);
    expect(existsSync(path.join(store.folderOf(model), "model.safetensors"))).toBe(false);
    expect([await store.verify(model, job()), (await store.list()).models[0].spareBytes]).toEqual([true, undefined]);
    writeFileSync(path.join(store.folderOf(model), "body.onnx"), "");
    await store.verify(model, job());
    await install();
    expect([await store.verify(model, job()), hub.requests.length]).toEqual([true, 3]);
  });

  it("finds a damaged graph, and rebuilds it from the download", async () => {
    const { store, model, hub, install } = await setUp();
    await install();
    writeFileSync(path.join(store.folderOf(model), "body.onnx"), "");
    expect([await store.verify(model, job()), store.isInstalled(model)]).toEqual([false, false]);
    await install();
    expect([await store.verify(model, job()), hub.requests.length]).toEqual([true, 2]);
    await store.remove(model);
    expect((await store.list()).models).toMatchObject([{ installed: false, fetchedBytes: 0 }]);
  });
});
