import path from "node:path";
import { BrowserWindow, Menu, nativeTheme, type Rectangle, screen } from "electron";
import { appFolder } from "../../services/folders";
import type { SettingsService } from "../../services/settings";

/** The page's own colours, shown until it has loaded. */
const BACKGROUND = { light: "#fcfbf8", dark: "#161718" };

/** False for a place on a monitor that has since been unplugged. */
function isOnScreen(bounds: Rectangle): boolean {
  const area = screen.getDisplayMatching(bounds).workArea;
  const overlaps = (start: "x" | "y", size: "width" | "height") =>
    bounds[start] < area[start] + area[size] && area[start] < bounds[start] + bounds[size];
  return overlaps("x", "width") && overlaps("y", "height");
}

/** Opens where it was last closed. */
export async function createWindow(settings: SettingsService): Promise<BrowserWindow> {
  const { window: last, theme } = await settings.read();
  nativeTheme.themeSource = theme;
  const window = new BrowserWindow({
    ...(last && isOnScreen(last) ? last : { width: 1440, height: 900 }),
    minWidth: 800,
    minHeight: 520,
    title: "Throughline",
    backgroundColor: BACKGROUND[nativeTheme.shouldUseDarkColors ? "dark" : "light"],
    webPreferences: {
      preload: path.join(appFolder(), "out", "preload", "index.js"),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      // A hidden window's timers must still save on time.
      backgroundThrottling: false,
    },
  });
  if (last?.maximized) window.maximize();

  window.on("close", () => {
    settings.update({ window: { ...window.getNormalBounds(), maximized: window.isMaximized() } }).catch(() => {});
  });
  window.webContents.on("context-menu", (_event, { isEditable, selectionText }) => {
    const roles = isEditable ? (["cut", "copy", "paste", "selectAll"] as const) : (["copy"] as const);
    if (isEditable || selectionText) Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup({ window });
  });
  window.webContents.on("render-process-gone", (_event, { reason }) => {
    if (reason !== "clean-exit" && reason !== "launch-failed") setImmediate(() => window.reload());
  });
  return window;
}
