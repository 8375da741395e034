import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { bin } from "../../../package.json";
import { TEST_HOME } from "../../models";
import { scratchFolder } from "../../scratch";

const PATIENCE = { timeout: 60_000 };
const CONTROL = /[^\P{Cc}\n\t]/u;

it.runIf(process.platform === "linux")("opens the browser without putting the token on a command line", async () => {
  const [home, programs] = [scratchFolder(), scratchFolder()];
  const told = path.join(programs, "told");
  writeFileSync(path.join(programs, "xdg-open"), `#!/bin/sh\necho "$*" > "${told}"`, { mode: 0o755 });
  const env = { HOME: home, THROUGHLINE_HOME: scratchFolder(), PATH: programs };
  const server = spawn(process.execPath, [bin.throughline, "serve", "--open", "--json"], { env });
  onTestFinished(() => void server.kill());
  const url = new URL(JSON.parse(String(await once(server.stdout, "data"))).url);

  await vi.waitFor(() => expect(readFileSync(told, "utf8")).toMatch(/\n/), PATIENCE);
  const page = readFileSync(told, "utf8").trim();
  expect(page).not.toContain(url.pathname);
  expect(readFileSync(page, "utf8")).toContain(`url=${url.href}`);
  expect([page, path.dirname(page)].map((file) => statSync(file).mode & 0o077)).toEqual([0, 0]);

  const socket = new WebSocket(`ws://${url.host}${url.pathname}calls`, { origin: url.origin });
  await once(socket, "open");
  await vi.waitFor(() => expect(readdirSync(home)).toEqual([]), PATIENCE);
  socket.close();
});

it("sends no control character to the terminal, in text, in JSON or in an error", () => {
  const file = path.join(scratchFolder(), "story.txt");
  writeFileSync(file, "Ada found the key.");
  const typed = "Ada finds the \u001b[31m\u009b2J\u007f key.";
  function printed(...args: string[]): string {
    const env = { ...process.env, THROUGHLINE_HOME: TEST_HOME };
    const { stdout, stderr } = spawnSync(process.execPath, [bin.throughline, ...args], { env, encoding: "utf8" });
    expect(stdout + stderr).toContain("2J");
    expect(stdout + stderr).not.toMatch(CONTROL);
    return stdout;
  }
  printed("read", file, "--goal", typed);
  printed("read", typed);
  printed(typed);
  expect(printed("read", file, "--goal", typed, "--json")).toContain("\\u001b[31m\\u009b2J\\u007f");
});
