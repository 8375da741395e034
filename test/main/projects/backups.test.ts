import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { createProject } from "../../../src/main/projects";
import { Files } from "../../../src/main/projects/disk";
import { faultyDisk } from "./faulty-disk";
import { BOOK, type Room, room, scratch, windowOn } from "./room";

async function backUp({ ask, type }: Room, times: number, tick = () => {}) {
  for (let count = 1; count <= times; count++) {
    tick();
    await type("inn", "Word ".repeat(count).trim());
    await ask("backups.take");
  }
  return (await ask("backups.list")).backups;
}

it("does not let a copied folder's backups rotate the original's away", async () => {
  const original = await room();
  const before = await backUp(original, 3);
  fs.cpSync(original.folder, `${original.folder} copy`, { recursive: true });
  expect(await backUp(windowOn(`${original.folder} copy`), 14)).toHaveLength(11);
  expect((await original.ask("backups.list")).backups).toEqual(before);
});

it("still lists the backups of a folder that has moved", async () => {
  const book = await room();
  const before = await backUp(book, 2);
  await book.close();
  fs.renameSync(book.folder, `${book.folder} moved`);
  expect((await windowOn(`${book.folder} moved`).ask("backups.list")).backups).toEqual(before);
});

it("keeps real backups, and lists them first, after some were dated in the future", async () => {
  let now = Date.UTC(2026, 2, 1);
  const book = await room(BOOK, { world: { files: new Files(), now: () => new Date(now) } });
  const tick = () => void (now += 60_000);
  now = Date.UTC(2036, 2, 1);
  await backUp(book, 10, tick);
  now = Date.UTC(2026, 2, 1);
  const years = (await backUp(book, 10, tick)).map(({ time }) => time.slice(0, 4));
  expect(years).toEqual([...Array(10).fill("2026"), ...Array(10).fill("2036")]);
});

it("does not thin the month's backups when the clock jumps ahead", async () => {
  let now = Date.UTC(2026, 2, 1);
  const book = await room(BOOK, { world: { files: new Files(), now: () => new Date(now) } });
  await backUp(book, 15, () => void (now += 24 * 60 * 60_000));
  expect(await backUp(book, 1, () => void (now = Date.UTC(2036, 2, 1)))).toHaveLength(16);
});

it("backs up afresh when the newest backup has been cut short", async () => {
  const book = await room();
  const [first] = await backUp(book, 1);
  fs.truncateSync(path.join((await book.ask("backups.list")).location, `${first!.id}.zip`), 100);
  await book.ask("backups.take");
  const { backups } = await book.ask("backups.list");
  expect(backups).toHaveLength(1);
  expect((await book.ask("backups.restore", { backup: backups[0]!.id })).words).toBe(12);
});

it("also backs up to a second place, restores from it, and says when it has gone", async () => {
  const book = await room();
  const disk = scratch();
  expect(await book.ask("backups.secondPlace")).toEqual({ second: null, isDecided: false });
  await expect(book.ask("backups.chooseSecond", { parent: book.file("scenes") })).rejects.toThrow(/outside it/);
  const { second } = await book.ask("backups.chooseSecond", { parent: disk });
  const backups = await backUp(book, 1);
  expect(backups).toHaveLength(1);
  fs.rmSync((await book.ask("backups.list")).location, { recursive: true });
  expect((await book.ask("backups.restore", { backup: backups[0]!.id })).words).toBe(12);

  fs.rmSync(second!, { recursive: true });
  await expect(book.ask("backups.take")).rejects.toThrow(/Couldn’t back up to .*reconnect its drive/);
  expect([fs.readdirSync(disk), (await book.ask("backups.list")).backups.length]).toEqual([[], 1]);
});

it("takes a leading ~ for the home folder", async () => {
  const { ask } = await room();
  const home = scratch();
  const homedir = vi.spyOn(os, "homedir").mockReturnValue(home);
  onTestFinished(() => homedir.mockRestore());
  const { folder } = await ask("projects.create", { content: { title: "Bees" }, parent: "~/Books" });
  expect(folder).toBe(path.join(home, "Books", "Bees"));
  expect((await ask("projects.open", { folder: "~/Books/Bees" })).folder).toBe(folder);
});

it("leaves no hidden folder when making a project is cancelled, and clears one left by a kill", async () => {
  const root = scratch();
  const left = path.join(root, `.throughline-${crypto.randomUUID()}`);
  fs.mkdirSync(left);
  fs.utimesSync(left, 0, 0);
  const stop = new AbortController();
  const world = { files: new Files(faultyDisk(({ name }) => name === "write" && stop.abort())), now: () => new Date() };
  const making = createProject(path.join(root, "book"), BOOK, { world, signal: stop.signal });
  await expect(making).rejects.toMatchObject({ name: "AbortError" });
  expect(fs.readdirSync(root)).toEqual([]);
});
