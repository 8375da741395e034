import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";
import type { languageCalls } from "../../shared/calls/language";
import type { Handlers } from "../../shared/rpc";
import { appFolder } from "./folders";

const PACKAGES = { "en-US": "dictionary-en", "en-GB": "dictionary-en-gb" };

/** The page does the checking, in a worker, so that it can never hold up a save. */
export const languageHandlers: Handlers<typeof languageCalls> = {
  async "language.wordList"({ spelling }) {
    const entry = createRequire(path.join(appFolder(), "package.json")).resolve(PACKAGES[spelling]);
    const read = (name: string) => readFile(path.join(path.dirname(entry), name), "utf8");
    return { aff: await read("index.aff"), dic: await read("index.dic") };
  },
};
