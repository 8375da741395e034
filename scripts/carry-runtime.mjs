/**
 * Copies ONNX Runtime into `out/`, where the package from npm or git finds it. As a plain dependency its install script
 * would fetch CUDA's libraries unasked, and fail the install where they are out of reach.
 */
import { cpSync, rmSync } from "node:fs";

const PARTS = {
  "onnxruntime-node": ["package.json", "dist", "script", "bin"],
  "onnxruntime-common": ["package.json", "dist/cjs"],
};

rmSync("out/node_modules", { recursive: true, force: true });
for (const [name, parts] of Object.entries(PARTS))
  for (const part of parts)
    cpSync(`node_modules/${name}/${part}`, `out/node_modules/${name}/${part}`, { recursive: true });
