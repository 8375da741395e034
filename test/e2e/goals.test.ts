/** Goals and downloads, on a computer with no model installed. */
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { afterAll, expect, it } from "vitest";
import { eventually, useApp } from "./app";
import { scene } from "./stories";

/** A hub that sends the start of a file, and then stalls or hangs up; or that is gone. */
const hub = { fault: "stall" as "stall" | "cut" | "gone", requests: 0 };
const server = createServer((request, response) => {
  hub.requests++;
  if (hub.fault === "gone") return void request.destroy();
  response.write("{ ", () => hub.fault === "cut" && response.destroy());
}).listen(0, "127.0.0.1");
await once(server, "listening");
afterAll(() => void server.close().closeAllConnections());

const HF_ENDPOINT = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
const app = useApp(undefined, { env: { HF_ENDPOINT, NO_PROXY: "127.0.0.1", no_proxy: "127.0.0.1" } });
const goal = (text: string) => app.page.getByRole("listitem", { name: text });
const isMet = (text: string) => goal(text).getByRole("img", { name: "Met", exact: true }).waitFor();

it("fetches nothing until asked, pauses, and says what to do when a download fails", async () => {
  const download = app.button(/^(Download|Resume) \d/);
  await download.waitFor();
  expect(hub.requests).toBe(0);
  await download.click();
  await eventually(() => hub.requests).toBe(1);
  await app.button("Pause").click();

  hub.fault = "cut";
  await download.click();
  await app.page.getByRole("alert").getByText("The connection dropped").waitFor();
  hub.fault = "gone";
  await app.button("Try again").click();
  await app.page.getByRole("alert").getByText("check your connection").waitFor();
});

it("opens the sample with some goals met, and ticks another as it is typed", async () => {
  await app.button("Open the sample").click();
  await app.opened("The Borrowed Bees");
  await isMet("Nora lights the lamp.");
  await goal("Nora finds the letter.").getByText("Only wished").waitFor();
  await app.type(" Nora found the letter inside.");
  await isMet("Nora finds the letter.");
  await app.press("Mod+z");
  await goal("Nora finds the letter.").getByRole("img", { name: "Not met" }).waitFor();
});

it.skipIf(process.platform === "win32")("costs no text when the engine dies, and starts it again", async () => {
  const goals = [{ id: "door", text: "Ada opens the door." }];
  await app.open({ title: "Crash", manuscript: [{ ...scene("Hall", "It rained."), goals }] });
  await goal("Ada opens the door.").getByText("Read as").waitFor();
  const children = execFileSync("pgrep", ["-P", String(app.pid), "-f", "engine.js|NodeService"], { encoding: "utf8" });
  const engines = children.trim().split("\n").map(Number);

  // Stopped first, so that it dies with a question waiting.
  for (const pid of engines) process.kill(pid, "SIGSTOP");
  await app.type(" Ada opened the door.");
  await app.saved();
  await app.command("Graph");
  await app.page.getByText("Reading 1 scene…").waitFor();
  await app.page.waitForTimeout(2000);
  for (const pid of engines) process.kill(pid, "SIGKILL");
  await app.page.getByRole("alert").getByText("The reader stopped. Your text is safe.").first().waitFor();
  await app.press("Mod+1");
  await app.editor.and(app.page.locator(":focus")).waitFor();
  await app.type(" Tom followed.");
  await isMet("Ada opens the door.");
  expect(await app.paragraphs()).toEqual(["It rained. Ada opened the door. Tom followed."]);
});

it("offers the download in place of a suggestion, and lets the writer type on", async () => {
  await app.open({ title: "No model", manuscript: [scene("Quay", "Ada waited.")] });
  await app.press("Mod+Enter");
  await app.page.locator(".suggestions").getByRole("button", { name: "Download…" }).waitFor();
  await app.type(" So did Tom.");
  expect(await app.paragraphs()).toEqual(["Ada waited. So did Tom."]);
});

it("says what is wrong with no goal and with a goal that has no event, and lets the writer overrule", async () => {
  await app.newProject("Bad goals");
  await app.press("Mod+Shift+Enter");
  await app.page.getByRole("alert").getByText("add one that says who does what").waitFor();
  await app.type("The red door\nAda opens the door.\n");
  await goal("The red door").getByText("No event to check here. It still steers: tick it yourself.").waitFor();
  await goal("The red door").getByRole("button", { name: "Mark as met" }).click();
  await goal("Ada opens the door.").getByRole("button", { name: "Mark as met" }).click();
  await app.restart();
  await isMet("The red door");
  await isMet("Ada opens the door.");
});
