import { readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import path from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { HubFile } from "./catalogue";

/** Written last: how the graphs were built, and every file that the model then had. */
export const RECEIPT = "prepared.json";

interface Receipt {
  recipe: string;
  files: HubFile[];
}

export function receiptIn(folder: string): Receipt | undefined {
  try {
    return JSON.parse(readFileSync(path.join(folder, RECEIPT), "utf8")) as Receipt;
  } catch {
    return undefined;
  }
}

export const writeReceipt = (folder: string, receipt: Receipt) =>
  writeFileAtomic(path.join(folder, RECEIPT), JSON.stringify(receipt));

export const dropReceipt = (folder: string) => rm(path.join(folder, RECEIPT), { force: true });
