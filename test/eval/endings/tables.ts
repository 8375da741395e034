import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { SHIPPED, TEST_HOME } from "../../models";

/** A Python of its own, since the standard implementations of the metrics are in pycocoevalcap. */
function pythonWithMetrics(): string {
  const folder = path.join(TEST_HOME, "metrics");
  const python = path.join(folder, process.platform === "win32" ? "Scripts" : "bin", "python");
  if (!existsSync(folder)) execFileSync("python3", ["-m", "venv", folder]);
  execFileSync(python, ["-m", "pip", "install", "--quiet", "--no-deps", "pycocoevalcap==1.2", "numpy"]);
  return python;
}

/** The paper's two tables, from the marks that each branch got when it was trained, and the installed model's. */
export function printTables({ references, written }): void {
  execFileSync(pythonWithMetrics(), [path.join(SHIPPED, "endings", "recipe", "metrics.py")], {
    input: JSON.stringify({ references, written }),
    stdio: ["pipe", "inherit", "inherit"],
  });
  console.log(`
The paper's best row has BLEU-1 0.2576, BLEU-2 0.0952, ROUGE-L 0.2547 and CIDEr 0.3941, on the test stories.
Perplexity is not comparable across vocabularies: here it is by T5's word pieces.
The paper's three learned scores are left out.`);
}
