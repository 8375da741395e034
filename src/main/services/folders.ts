import { existsSync } from "node:fs";
import os from "node:os";
import path from "node:path";

/** Where models, knowledge, caches and settings live. `THROUGHLINE_HOME` moves it. */
export function homeFolder(env = process.env): string {
  if (env.THROUGHLINE_HOME) return path.resolve(env.THROUGHLINE_HOME);
  const home = os.homedir();
  if (process.platform === "win32") return path.join(env.LOCALAPPDATA ?? home, "Throughline");
  if (process.platform === "darwin") return path.join(home, "Library", "Application Support", "Throughline");
  return path.join(env.XDG_DATA_HOME ?? path.join(home, ".local", "share"), "throughline");
}

/** The folder that holds the app's `package.json`, `models/` and `out/`, whether this runs as source or as a bundle. */
export function appFolder(from = __dirname): string {
  const isRoot = existsSync(path.join(from, "package.json")) || from === path.dirname(from);
  return isRoot ? from : appFolder(path.dirname(from));
}

/** The models that come with the app. An installer puts them beside its archive, where ONNX Runtime can open them. */
export function shippedFolder(app = appFolder()): string {
  return path.join(app.endsWith(".asar") ? path.dirname(app) : app, "models");
}
