/** After set-up, nothing is sent beyond this computer, and no text goes to the log. */
import { execFile } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { promisify } from "node:util";
import { afterAll, describe, expect, it } from "vitest";
import { listening } from "../loopback";
import { canFetchModels, testHome } from "../models";
import { scratchFolder } from "../scratch";
import { canRun, eventually, launch } from "./app";
import { startInElectron } from "./hosts";
import { ROOT, stracePath } from "./programs";
import { addressesIn, leaves, traced } from "./traffic";
import { homeWithModelsOf } from "./writer-home";

const WRITING = { timeout: 400_000 };

describe.skipIf(!canFetchModels || !(stracePath || process.env.CI))("with strace and a writer", async () => {
  const home = homeWithModelsOf(await testHome());
  afterAll(() => rmSync(home, { recursive: true }));

  async function reachedBy(...args: string[]): Promise<string[]> {
    const log = path.join(home, "traffic");
    const [program, ...rest] = [...traced(log), process.execPath, path.join(ROOT, "out/main/cli.js"), ...args];
    await promisify(execFile)(program, rest, { env: { ...process.env, THROUGHLINE_HOME: home } }).catch(
      (error) => args.includes("--server") || Promise.reject(error),
    );
    return addressesIn(log);
  }

  it("sees a connection that the engine makes", WRITING, async () => {
    const address = new URL(await listening(createServer((_, response) => response.writeHead(500).end())));
    const reached = await reachedBy("write", "--goal", "Ada finds the key.", "--server", address.host);
    expect(reached).toEqual([`127.0.0.1 ${address.port}`]);
  });

  it("sees none from the command line", WRITING, async () => {
    const story = path.join(scratchFolder(), "story.md");
    writeFileSync(story, "Ada lost her key on the beach. She walked home. The door was locked.");
    for (const args of [
      ["write", story, "--goal", "Ada finds the key.", "--sentences", "1"],
      ["end", story],
      ["check", story],
      ["doctor"],
    ])
      expect(await reachedBy(...args), args[0]).toEqual([]);
  });

  it.skipIf(!canRun("electron"))("sees none from the app", WRITING, async () => {
    const log = path.join(home, "traffic");
    const app = await launch((env) => startInElectron(env, traced(log)), { home });
    try {
      await app.command("Open the sample");
      await app.opened("The Borrowed Bees");
      await app.type(" Nora misspeled it.");
      await app.command("Suggest");
      await app.page.getByRole("listbox", { name: "Suggestions" }).waitFor(WRITING);
      for (const dialog of ["Settings", "About Throughline"]) {
        await app.press("Escape");
        await app.command(dialog.replace("Settings", "$&…"));
        await app.page.getByRole("dialog", { name: dialog }).getByRole("region").last().waitFor();
      }
      await app.press("Escape");
    } finally {
      await app.quit();
    }
    expect(readFileSync(log, "utf8")).toContain("connect(");
    expect(addressesIn(log).filter(leaves)).toEqual([]);
  });
});

it.skipIf(!canRun("chromium"))("logs where a failure was, and none of its words", async () => {
  const app = await launch("chromium");
  try {
    await app.command("Import a manuscript…");
    await app.button("Choose a file…").click();
    await app.choose(path.join(app.home, "Secret affair.docx"));
    await app.page.getByRole("alert").waitFor();
    await app.page.evaluate(() => void Promise.reject(new RangeError("Secret\n    at affair.js:1:1")));
    const log = () => readFileSync(path.join(app.home, "errors.log"), "utf8");
    await eventually(log).toMatch(/ page RangeError/);
    await eventually(log).toMatch(/ exchange\.\w+ .*\.js:\d+:\d+/);
    expect(log()).not.toMatch(/secret|affair/i);
  } finally {
    await app.quit();
  }
});
