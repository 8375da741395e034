import { once } from "node:events";
import path from "node:path";
import { app, type BrowserWindow, dialog, nativeTheme } from "electron";
import type { HostCalls, PathRequest } from "../../../shared/calls/host";
import type { Handlers } from "../../../shared/rpc";
import { showMenus } from "./menus";

async function choosePath(window: BrowserWindow, { kind, title, name = "", extensions }: PathRequest) {
  const filters = extensions && [{ name: extensions.join(", "), extensions }];
  if (kind === "save") {
    const defaultPath = path.join(app.getPath("documents"), path.basename(name));
    const { filePath } = await dialog.showSaveDialog(window, {
      title,
      filters,
      defaultPath,
      properties: ["createDirectory", "showOverwriteConfirmation"],
    });
    return filePath || null;
  }
  const { filePaths } = await dialog.showOpenDialog(window, {
    title,
    filters,
    properties: kind === "file" ? ["openFile"] : ["openDirectory", "createDirectory"],
  });
  return filePaths[0] ?? null;
}

export function hostHandlers(window: BrowserWindow): Handlers<HostCalls> {
  let askToClose: (() => void) | undefined;
  let hung = false;
  window.on("unresponsive", () => (hung = true));
  window.on("responsive", () => (hung = false));
  window.on("close", (event) => {
    if (!askToClose || hung) return;
    event.preventDefault();
    askToClose();
  });

  return {
    "host.choosePath": (request) => choosePath(window, request),
    "host.theme": ({ theme }) => void (nativeTheme.themeSource = theme),
    async "host.menus"({ items }, { signal, report }) {
      showMenus(items, report);
      await once(signal, "abort");
    },
    async "host.guardClose"(_input, { signal, report }) {
      askToClose = () => report(null);
      await once(signal, "abort");
      askToClose = undefined;
    },
    "host.close"() {
      askToClose = undefined;
      window.close();
    },
  };
}
