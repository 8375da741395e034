/** Puts Microsoft's C++ runtime beside ONNX Runtime. The one that Windows has, if any, may be too old for it. */
import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync } from "node:fs";
import path from "node:path";

/** The toolset that ONNX Runtime was linked with, and the libraries that it imports. */
const LEAST_VERSION = "14.44";
const LIBRARIES = ["msvcp140", "msvcp140_1", "msvcp140_atomic_wait", "vcruntime140", "vcruntime140_1"];

const byVersion = (a, b) => a.localeCompare(b, "en", { numeric: true });

/** From a Visual Studio's redistributable files into each architecture's folder under `binaries`. */
export function copyRuntime(studio, binaries) {
  const versions = path.join(studio, "VC", "Redist", "MSVC");
  const newest = readdirSync(versions)
    .filter((name) => /^\d/.test(name))
    .sort(byVersion)
    .at(-1);
  if (!newest || byVersion(newest, LEAST_VERSION) < 0)
    throw new Error(`The installer needs the C++ runtime ${LEAST_VERSION} or later: update Visual Studio.`);
  for (const architecture of readdirSync(binaries)) {
    const parts = path.join(versions, newest, architecture);
    const runtime = readdirSync(parts).find((name) => name.endsWith(".CRT"));
    for (const name of LIBRARIES)
      copyFileSync(path.join(parts, runtime, `${name}.dll`), path.join(binaries, architecture, `${name}.dll`));
  }
}

export default function afterPack({ electronPlatformName, appOutDir }) {
  if (electronPlatformName !== "win32") return;
  const finder = path.join(process.env["ProgramFiles(x86)"], "Microsoft Visual Studio", "Installer", "vswhere.exe");
  const wanted = ["-latest", "-products", "*", "-requires", "Microsoft.VisualStudio.Component.VC.Redist.14.Latest"];
  const studio = execFileSync(finder, [...wanted, "-property", "installationPath"], { encoding: "utf8" }).trim();
  if (!studio) throw new Error("The installer needs Visual Studio's C++ build tools: install them.");
  copyRuntime(studio, path.join(appOutDir, "resources/node_modules/onnxruntime-node/bin/napi-v6/win32"));
}
