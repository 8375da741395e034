import { defineConfig } from "vitest/config";

const shared = { env: { ORT_DISABLE_TELEMETRY: "1" }, testTimeout: 120_000, hookTimeout: 600_000 };

export default defineConfig({
  test: {
    globalSetup: "test/setup.ts",
    // Left to itself, Vitest would use one of two cores.
    maxWorkers: 2,
    projects: [
      { test: { ...shared, name: "unit", include: ["test/**/*.test.{ts,tsx}"], exclude: ["test/e2e/**"] } },
      { test: { ...shared, name: "e2e", include: ["test/e2e/**/*.test.ts"], fileParallelism: false } },
    ],
  },
});
