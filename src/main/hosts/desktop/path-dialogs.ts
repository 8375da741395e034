import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { app, type BrowserWindow, dialog } from "electron";
import type { PathRequest } from "../../../shared/calls/host";

/** It holds the folder of the last choice. Given none, Electron would start each dialog in Downloads. */
const lastFolderFile = () => path.join(app.getPath("userData"), "last-folder");

async function showDialog(window: BrowserWindow, { kind, title, name = "", extensions }: PathRequest, folder: string) {
  const filters = extensions && [{ name: extensions.join(", "), extensions }];
  if (kind === "save") {
    const { filePath } = await dialog.showSaveDialog(window, {
      title,
      filters,
      defaultPath: path.join(folder, path.basename(name)),
      properties: ["createDirectory", "showOverwriteConfirmation"],
    });
    return filePath;
  }
  const { filePaths } = await dialog.showOpenDialog(window, {
    title,
    filters,
    defaultPath: folder,
    // On macOS a Scrivener project is a package, which otherwise passes for a file.
    properties: kind === "file" ? ["openFile"] : ["openDirectory", "createDirectory", "treatPackageAsDirectory"],
  });
  return filePaths[0];
}

export async function choosePath(window: BrowserWindow, request: PathRequest): Promise<string | null> {
  const folder = await readFile(lastFolderFile(), "utf8").catch(() => "");
  const chosen = await showDialog(window, request, folder || app.getPath("documents"));
  if (!chosen) return null;
  // A full disk must not stop a copy from being saved elsewhere.
  await writeFile(lastFolderFile(), path.dirname(chosen)).catch(() => {});
  return chosen;
}
