import react from "@vitejs/plugin-react";
import { defineConfig, type UserConfig } from "electron-vite";

const entries = {
  desktop: "src/main/hosts/desktop/index.ts",
  cli: "src/main/hosts/cli/index.ts",
  engine: "src/main/engine/process.ts",
  exchange: "src/main/services/exchange-process.ts",
};

/** Lists the bundled packages, for `scripts/notices.mjs`. */
const license = { fileName: "bundled.json" };

/** CommonJS for Node 18, so that the oldest Electron that the tests use can run it. */
const main: UserConfig["main"] = {
  build: {
    target: "node18",
    license,
    rollupOptions: {
      input: entries,
      // ONNX Runtime is carried beside the bundle. `ws` does without the others when they fail to load, but Vite would hand it empty stand-ins.
      external: ["onnxruntime-node", "bufferutil", "utf-8-validate"],
      output: {
        banner: ({ name, isEntry }) => (isEntry && name === "cli" ? "#!/usr/bin/env node" : ""),
        // In an older Electron, only `require` can see into the app's archive.
        dynamicImportInCjs: false,
      },
    },
  },
};

const preload: UserConfig["preload"] = {
  build: { target: "node18", rollupOptions: { input: { index: "src/main/hosts/desktop/preload.ts" } } },
};

const renderer: UserConfig["renderer"] = {
  plugins: [react()],
  // The grammar checker imports it only when it runs in Node.
  worker: { rollupOptions: { external: ["fs"] } },
  build: {
    target: "chrome114",
    minify: true,
    license,
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    // The page is read from disk, so one large script costs nothing.
    chunkSizeWarningLimit: 2000,
    rollupOptions: { onwarn: (warning, warn) => !warning.id?.includes("node_modules") && warn(warning) },
  },
};

export default defineConfig(({ mode }) => (mode === "main" ? { main } : { main, preload, renderer }));
