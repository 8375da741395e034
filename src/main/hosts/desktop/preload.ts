import { contextBridge, ipcRenderer, webUtils } from "electron";
import type { DesktopBridge } from "../../../shared/bridge";
import { CHANNEL } from "./channel";

const bridge: DesktopBridge = {
  send: (message) => ipcRenderer.send(CHANNEL, message),
  listen: (listener) => void ipcRenderer.on(CHANNEL, (_event, message) => listener(message)),
  // Before Electron 29 there is no webUtils, and a File carries its own path.
  pathOf: (file) => (webUtils ? webUtils.getPathForFile(file as File) : (file as { path: string }).path),
};

contextBridge.exposeInMainWorld("throughline", bridge);
