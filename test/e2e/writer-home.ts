import { mkdtempSync, symlinkSync } from "node:fs";
import os from "node:os";
import path from "node:path";

/** A fresh THROUGHLINE_HOME that borrows the installed models of another. */
export function homeWithModelsOf(other: string): string {
  const home = mkdtempSync(path.join(os.tmpdir(), "throughline-e2e-"));
  symlinkSync(path.join(other, "models"), path.join(home, "models"), "junction");
  return home;
}
