/** Writers from outside the catalogue: a server's, and a model added by the writer. */
import { spawn } from "node:child_process";
import { on } from "node:events";
import { copyFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { waiting } from "../../src/main/engine/models";
import { Resources } from "../../src/main/engine/resources";
import { seeded } from "../../src/main/engine/runtime";
import { ModelProposer, modelsAt, ServerProposer } from "../../src/main/engine/writer";
import { chatServer } from "../chat-server";
import { job, testEngine } from "../main/engine/engine";
import { writeGguf } from "../gguf";
import { canFetchModels, SHIPPED, TEST_HOME } from "../models";
import { scratchFolder } from "../scratch";
import { App, canRun, useApp } from "./app";
import { llamaServerPath } from "./programs";

const SLOW = { timeout: 300_000 };
const SMALLEST = path.join(TEST_HOME, "models", "smollm2-135m");
const OPENING = "Ada came home late. The door was locked.";
const request = { story: [{ text: OPENING, startsParagraph: true }], steer: { kind: "free" }, isSafe: true };

async function llamaServer(): Promise<string> {
  const file = path.join(scratchFolder(), "smallest.gguf");
  await writeGguf(SMALLEST, file, 8);
  const flags = ["--model", file, "--host", "127.0.0.1", "--port", "0", "--ctx-size", "2048"];
  const server = spawn(llamaServerPath!, [...flags, "--chat-template", "chatml"], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  onTestFinished(() => void server.kill());
  let log = "";
  for await (const [chunk] of on(server.stderr, "data", { close: ["end"] })) {
    const address = /listening on (http:\S+)\s/.exec((log += chunk))?.[1];
    if (address) return vi.waitFor(async () => (await modelsAt(address, job().signal)) && address, SLOW);
  }
  throw new Error(log);
}

describe("in the window", () => {
  const app = useApp();

  it("suggests through a server, and warns before text would leave the computer", SLOW, async () => {
    const offers = ["She knocked twice.", "The wind rose.", "She sat on the step."];
    const { address, heard } = await chatServer(() => offers[heard.length % 3], ["big-cloud", "quill"]);
    await app.newProject("Served");
    await app.type(OPENING);
    await app.command("Models…");
    await app
      .button(/^Other models/)
      .last()
      .click();
    await app.button("Connect…").click();
    await app.answer(address);
    await app.page.getByLabel("The server’s model").selectOption("big-cloud");
    await app.page.getByRole("dialog", { name: "Send your text to another computer?" }).waitFor();
    await app.button("Cancel").click();
    await app.page.getByRole("dialog").getByText(`quill, at ${address}.`).waitFor();
    await app.press("Escape");
    await app.editor.click();
    await app.press("Mod+Enter");
    await app.page.getByRole("option", { name: /She knocked twice/ }).waitFor();
    expect(new Set(heard.map(({ model }) => model))).toEqual(new Set(["quill"]));
  });
});

it.runIf(canRun("chromium"))("finds a server, and keeps showing the model that was chosen", SLOW, async () => {
  const first = await chatServer(() => "", ["quill", "nib"]);
  const second = await chatServer(() => "", ["pen"]);
  const ports = [first, second].map(({ address }) => new URL(address).port);
  const app = await new App("chromium", { env: { THROUGHLINE_SERVER_PORTS: ports.join() } }).start();
  onTestFinished(() => app.quit());
  const chosen = () => app.page.getByLabel("The server’s model");
  const shown = () => app.page.getByText(`nib, at http://localhost:${ports[0]}.`).waitFor();

  await app.button(/^Other models/).click();
  await app.button("Find a server").click();
  await app.button(`Use http://localhost:${ports[0]}`).click();
  await chosen().selectOption("nib");
  await shown();
  await app.restart();
  expect(await chosen().inputValue()).toBe("nib");

  await app.button("Find a server").click();
  await app.button(`Use http://localhost:${ports[0]}`).waitFor();
  await app.button(`Use http://localhost:${ports[0]}`).click();
  await shown();

  // They stop answering but keep their ports, so that no other program can be asked in their place.
  for (const { server } of [first, second])
    server.removeAllListeners("request").on("request", (_, response) => response.writeHead(404).end());
  await app.button("Find a server").click();
  await app.page.getByText(/No server answered on this computer/).waitFor();
  await shown();
});

describe.skipIf(!canFetchModels)("with the smallest real writer (needs the hub)", SLOW, () => {
  it.skipIf(!llamaServerPath && !process.env.CI)("drafts through llama-server (needs it on the PATH)", async () => {
    const server = { address: await llamaServer() };
    const proposer = (await ServerProposer.connect(server, job().signal))({ note: "", background: "" });
    const [text] = await proposer.propose([request], seeded(1), job().signal);
    const [{ total, tokens }] = await proposer.likelihood([{ next: [{ text }] }]);
    expect([total < 0, tokens > 2]).toEqual([true, true]);
    const draft = await testEngine()("story.draft", OPENING, ["Ada finds the key."], { seed: 1, limit: 1, server });
    expect(draft.sentences).toHaveLength(1);
  });

  it("adds it from a folder, and writes within its chat template", async () => {
    const [folder, resources] = [scratchFolder(), new Resources(scratchFolder(), SHIPPED)];
    for (const name of ["config.json", "tokenizer.json", "model.safetensors"])
      copyFileSync(path.join(SMALLEST, name), path.join(folder, name));
    const chat_template = "<|im_start|>user\n{{ messages[0].content }}<|im_end|>\n<|im_start|>assistant\n{{ '' }}";
    writeFileSync(path.join(folder, "tokenizer_config.json"), JSON.stringify({ chat_template }));
    await resources.store.install(await resources.store.add({ folder }, job().signal), undefined, job());
    const writer = await resources.models.writer(waiting(job().signal));
    const generate = vi.spyOn(writer.language, "generate");
    const [text] = await new ModelProposer(writer.language, writer).propose([request], seeded(1), job().signal);
    expect(generate.mock.calls[0][0][0].prompt[0]).toBe(writer.language.vocabulary.control("<|im_start|>"));
    expect(text).toMatch(/^\s*[A-Z"].+[.!?"]$/);
  });
});
