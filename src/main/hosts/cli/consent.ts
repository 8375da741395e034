import { createInterface } from "node:readline/promises";
import { Problem } from "../../../shared/problem";

/** Says what a download is, and fails unless it is agreed to. */
export async function getConsent(what: string): Promise<void> {
  console.error(what);
  if (!process.stdin.isTTY) throw new Problem("Add --yes to agree to the download.", "bad-call");
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question("Go on? [y/N] ").finally(() => terminal.close());
  if (!/^y/i.test(answer.trim())) throw new Problem("Nothing was fetched: run this again when you are ready.");
}
