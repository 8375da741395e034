import { mkdtempSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { MessageChannel, type MessagePort } from "node:worker_threads";
import { expect, it, onTestFinished } from "vitest";
import { startServices } from "../../../src/main/services";
import { forkProcess } from "../../../src/main/services/engine-process";
import { textOf } from "../../../src/renderer/editor";
import { OpenProject } from "../../../src/renderer/project";
import { type Calls, calls } from "../../../src/shared/calls";
import { plainText } from "../../../src/shared/prose";
import { answer, connect, type Port } from "../../../src/shared/rpc";

const portOf = (end: MessagePort): Port => ({
  send: (message) => end.postMessage(message),
  listen: (listener) => end.on("message", listener),
});

/** Two windows on one project, over the real services. */
async function twoWindows() {
  const home = mkdtempSync(path.join(os.tmpdir(), "throughline-"));
  const services = startServices({ home, startProcess: forkProcess });
  const { port1, port2 } = new MessageChannel();
  answer(portOf(port1), calls, services.handlers);
  const { ask } = connect<Calls>(portOf(port2));
  const project = await ask("projects.create", {
    parent: home,
    content: {
      title: "Bees",
      manuscript: [{ id: "chapter", kind: "chapter", children: [{ id: "one", kind: "scene" }] }],
    },
  });
  const windows = [new OpenProject(project, ask), new OpenProject(project, ask)] as const;
  onTestFinished(async () => {
    await Promise.all(windows.map((window) => window.close()));
    await services.close();
    port1.close();
    rmSync(home, { recursive: true });
  });
  const onDisk = async () => plainText((await ask("scenes.read", { folder: project.folder, id: "one" })).prose);
  return { windows, onDisk };
}

async function type(window: OpenProject, text: string) {
  const document = await window.document("one");
  document.dispatch(document.state.tr.insertText(text));
  return document;
}

it("has the counts of a scene, its chapter and the book at every save of steady typing", async () => {
  const [window] = (await twoWindows()).windows;
  const seen = [];
  for (const text of ["One ", "two ", "three four"]) {
    await type(window, text);
    await window.flush();
    const { items, words, today } = window.counts.getState();
    seen.push([
      ...["one", "chapter"].map((id) => items.get(id) ?? window.state.outline.get(id)!.item.words),
      words,
      today,
    ]);
  }
  expect(seen).toEqual([1, 2, 4].map((words) => Array(4).fill(words)));
});

it("shows in one window what was saved in another", async () => {
  const { windows, onDisk } = await twoWindows();
  const watching = await windows[1].document("one");
  await type(windows[0], "It rained.");
  await windows[0].flush();
  expect(await onDisk()).toBe("It rained.");
  await expect.poll(() => textOf(watching.state.doc), { timeout: 20_000 }).toBe("It rained.");
});

it("never replaces unsaved words with another window's, and keeps both", async () => {
  const { windows, onDisk } = await twoWindows();
  await Promise.all(windows.map((window) => window.document("one")));
  const second = await type(windows[1], "Mine.");
  await type(windows[0], "Theirs.");
  await windows[0].flush();
  await windows[1].flush();
  expect([textOf(second.state.doc), await onDisk()]).toEqual(["Mine.", "Mine."]);
  await expect.poll(() => windows[1].state.project.conflicts.length, { timeout: 20_000 }).toBe(1);
});

it("keeps a title that is typed on while its first letters are being saved", async () => {
  const [window, other] = (await twoWindows()).windows;
  const title = ({ state }: OpenProject) => state.outline.get("one")?.item.title;
  window.edit("one", { title: "The" });
  const saving = window.flush();
  window.edit("one", { title: "The hive" });
  await saving;
  expect(title(window)).toBe("The hive");
  await window.flush();
  await expect.poll(() => title(other), { timeout: 20_000 }).toBe("The hive");
});
