import { readdir, readFile, stat } from "node:fs/promises";
import path from "node:path";
import { version } from "../../../package.json";
import { type aboutCalls, type DiskUse, STORES, ThirdPartyNotice } from "../../shared/calls/about";
import { sum } from "../../shared/lists";
import type { Handlers } from "../../shared/rpc";
import { logFailure, logFile } from "../log";
import { appFolder } from "./folders";

/** What is missing, or goes while it is being counted, takes no room. */
async function bytesIn(file: string): Promise<number> {
  const status = await stat(file).catch(() => undefined);
  if (!status?.isDirectory()) return status?.size ?? 0;
  const names = await readdir(file).catch(() => []);
  return sum(await Promise.all(names.map((name) => bytesIn(path.join(file, name)))));
}

export const aboutHandlers = (home: string): Handlers<typeof aboutCalls> => ({
  async "app.about"() {
    const notices: unknown = JSON.parse(await readFile(path.join(appFolder(), "out", "notices.json"), "utf8"));
    return { version, log: logFile(home), notices: ThirdPartyNotice.array().parse(notices) };
  },
  async "app.diskUse"() {
    const useOf = async (folder: string) => ({ folder, bytes: await bytesIn(folder) });
    const stores = STORES.map(async (name) => [name, await useOf(path.join(home, name))]);
    return Object.fromEntries(await Promise.all(stores)) as DiskUse;
  },
  "app.logFailure": ({ trace }) => logFailure(home, "page", trace),
});
