import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { zipSync } from "fflate";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { ModelStore, recommended } from "../../src/main/engine/runtime";
import { cudaFolder } from "../../src/main/engine/runtime/providers/folder";
import { engineService } from "../../src/main/services/engine";
import { forkProcess } from "../../src/main/services/engine-process";
import { listening } from "../loopback";
import { SHIPPED } from "../models";
import { scratchFolder } from "../scratch";
import { tinyWriter } from "../main/engine/runtime/tiny-writer";

const REPORT = ["models.report", {}];
const native = (name) => `runtimes/linux-x64/native/libonnxruntime_providers_${name}.so`;
const PACKAGE = zipSync({ [native("cuda")]: Buffer.from("cuda"), [native("shared")]: Buffer.from("shared") });

/** A package feed whose libraries are not libraries. */
async function feedOf(archive) {
  const address = await listening(
    createServer(({ url }, response) => {
      const index = JSON.stringify({ resources: [{ "@type": "PackageBaseAddress/3.0.0", "@id": `${address}/all/` }] });
      const body = url === "/" ? index : /^\/all\/microsoft.ml.onnxruntime.gpu.linux\/.*nupkg$/.test(url) && archive;
      response.writeHead(body ? 200 : 404, { "content-length": body.length ?? 0 }).end(body || "");
    }),
  );
  return address;
}

/** The real engine, with CUDA downloaded. With `asCuda`, a trial of CUDA runs on the CPU, and that gets its result. */
async function engineWith({ asCuda, archive = PACKAGE } = {}) {
  vi.stubEnv("THROUGHLINE_CUDA_FEED", await feedOf(archive));
  const [home, tried] = [scratchFolder(), []];
  function startProcess(script, env) {
    const child = forkProcess(script, env);
    let pretends = false;
    function send(message) {
      if (message.name === "providers.try") tried.push(message.input.provider);
      pretends ||= asCuda && message.input?.provider === "cuda";
      child.send(pretends ? { ...message, input: { ...message.input, provider: "cpu" } } : message);
    }
    const listen = (listener) =>
      child.listen((reply) => {
        const value = pretends ? asCuda(reply.value, child) : reply.value;
        if (value || !pretends) listener({ ...reply, value });
      });
    return { ...child, send, listen };
  }
  const { ask, close } = engineService({ home, startProcess });
  onTestFinished(() => (close(), vi.unstubAllEnvs()));
  await ask("models.install", { ids: [(await ask("models.add", { folder: tinyWriter() })).id] });
  return { ask, home, tried };
}

async function placedWith(asCuda) {
  const { ask } = await engineWith({ asCuda });
  await ask("providers.install", {});
  return { ask, ...(await ask("providers.measure", {})) };
}

const times = (factor) => (trial) => ({ ...trial, tokensASecond: trial.tokensASecond * factor });

describe.skipIf(`${process.platform} ${process.arch}` !== "linux x64")("providers (need Linux on x64)", () => {
  it("tries CUDA once, after its download, and says why it cannot be used", async () => {
    const logs = scratchFolder();
    vi.stubEnv("LD_DEBUG", "files");
    vi.stubEnv("LD_DEBUG_OUTPUT", path.join(logs, "loader"));
    const { ask, home, tried } = await engineWith();
    expect((await ask(...REPORT)).writer).toMatchObject({ provider: "cpu", fallback: "CUDA is not downloaded" });
    expect(tried).toEqual([]);

    await ask("providers.install", {});
    expect(readFileSync(path.join(cudaFolder(home), path.basename(native("cuda"))), "utf8")).toBe("cuda");
    await ask(...REPORT);
    const { writer } = await ask(...REPORT);
    expect([writer.provider, tried]).toEqual(["cpu", ["cpu", "cuda"]]);
    expect(writer.fallback).toMatch(/^CUDA failed: its driver/);
    const loading = readdirSync(logs).map((name) => readFileSync(path.join(logs, name), "utf8"));
    expect(loading.join()).toContain(path.join(cudaFolder(home), path.basename(native("shared"))));
    expect(existsSync(path.join(home, "models", `${writer.id}.accelerated`))).toBe(false);
  });

  it("throws a damaged download away", async () => {
    const { ask } = await engineWith({ archive: PACKAGE.subarray(0, 100) });
    await expect(ask("providers.install", {})).rejects.toMatchObject({ code: "corrupt" });
    expect((await ask("providers.state", {})).lacksLibraries).toBe(true);
  });

  it.each([
    ["crashed", (_, child) => void child.kill()],
    ["gives wrong answers", (trial) => ({ ...times(1e6)(trial), chances: trial.chances.map(() => null) })],
  ])("stays on the CPU if CUDA %s, even when it is chosen", async (why, asCuda) => {
    const { ask } = await placedWith(asCuda);
    await ask("providers.choose", { choice: "cuda" });
    expect(await ask("providers.state", {})).toMatchObject({ provider: "cpu", fallback: `CUDA ${why}` });
  });

  it("takes a slower provider only if it is chosen", async () => {
    const { ask, fallback } = await placedWith(times(1e-6));
    await ask("providers.choose", { choice: "cuda" });
    expect([fallback, (await ask("providers.state", {})).provider]).toEqual(["CUDA is no faster here", "cuda"]);
  });

  it("takes a faster one, and does the work again on the CPU when that fails in use", async () => {
    const { ask, provider } = await placedWith(times(1e6));
    expect(provider).toBe("cuda");
    expect((await ask(...REPORT)).writer).toMatchObject({
      provider: "cpu",
      fallback: expect.stringMatching(/^CUDA failed: /),
    });
  });
});

it("recommends the larger writer only where it would both fit and keep up", () => {
  const writers = new ModelStore(scratchFolder(), SHIPPED).offered.filter(({ role }) => role === "writer");
  const best = (gigabytes, tokensASecond) =>
    recommended(writers, gigabytes * 2 ** 30, tokensASecond && { model: writers[0], tokensASecond }).id;
  expect([best(16, 300), best(32, 1000)]).toEqual(["smollm3-3b", "smollm3-3b"]);
  expect([best(16), best(4, 300), best(16, 100), best(16, 25)]).toEqual(new Array(4).fill("smollm2-360m"));
  expect(best(8, 300)).toBe("smollm2-1.7b");
});
