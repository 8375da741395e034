import { once } from "node:events";
import { type BrowserWindow, nativeTheme } from "electron";
import type { HostCalls } from "../../../shared/calls/host";
import type { Handlers } from "../../../shared/rpc";
import { showMenus } from "./menus";
import { choosePath } from "./path-dialogs";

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
