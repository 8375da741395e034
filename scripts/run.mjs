import { handOver } from "./hand-over.mjs";
import { prepare } from "./prepare.mjs";
import { ensureSqliteIsCompiled } from "./sqlite.mjs";

const VITEST = ["node_modules/vitest/vitest.mjs", "run", "--project"];
const TSX = ["--import", "tsx"];

const TASKS = {
  test: [...VITEST, "unit"],
  e2e: [...VITEST, "e2e"],
  demo: ["out/main/cli.js", "demo"],
  dist: ["node_modules/electron-builder/cli.js"],
  bench: [...TSX, "test/bench/index.ts"],
  eval: [...TSX, "test/eval/index.ts"],
  shipped: [...TSX, "test/shipped/index.ts"],
  stress: [...TSX, "test/stress/index.ts"],
  screenshots: [...TSX, "test/e2e/screenshots.ts"],
};

const [task, ...args] = process.argv.slice(2);
prepare();
if (task === "dist" && process.platform === "linux") ensureSqliteIsCompiled();
process.exitCode = await handOver(process.execPath, [...TASKS[task], ...args]);
