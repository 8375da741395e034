import path from "node:path";
import { app, BrowserWindow } from "electron";
import { startServices } from "../../services";
import { homeFolder } from "../../services/folders";
import { answerWindow } from "./bridge";
import { confinePages, PAGE_URL, registerScheme } from "./confinement";
import { showMenus } from "./menus";
import { startUtilityProcess } from "./utility-process";
import { createWindow } from "./window";

async function start(home: string): Promise<void> {
  registerScheme();
  await app.whenReady();
  confinePages();
  showMenus([], () => {});

  const services = startServices({ home, startProcess: startUtilityProcess });
  app.on("window-all-closed", () => app.quit());
  app.once("will-quit", (event) => {
    event.preventDefault();
    void services.close().finally(() => app.exit());
  });
  app.on("second-instance", () => BrowserWindow.getAllWindows().forEach((window) => window.show()));

  const window = await createWindow(services.settings);
  answerWindow(window, services.handlers);
  await window.loadURL(PAGE_URL);
}

const home = homeFolder();
app.setPath("userData", path.join(home, "window"));
if (app.requestSingleInstanceLock()) void start(home);
else app.quit();
