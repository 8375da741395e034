import path from "node:path";
import { devDependencies } from "../../../../../package.json";

export const RUNTIME_VERSION = devDependencies["onnxruntime-node"];

/**
 * The runtime looks for CUDA's libraries beside itself, and the app's folder may be read-only. So this one holds them
 * with a copy of the runtime, and comes first on an engine process's library path.
 */
export const cudaFolder = (home: string) => path.join(home, "cuda", RUNTIME_VERSION);
