import { existsSync, mkdtempSync, symlinkSync } from "node:fs";
import os from "node:os";
import path from "node:path";

/** A fresh THROUGHLINE_HOME that borrows the installed models and the commonsense of another. */
export function homeWithModelsOf(other: string): string {
  const home = mkdtempSync(path.join(os.tmpdir(), "throughline-e2e-"));
  for (const name of ["models", "knowledge"].filter((name) => existsSync(path.join(other, name)))) {
    symlinkSync(path.join(other, name), path.join(home, name), "junction");
  }
  return home;
}
