import type { BrowserWindow, IpcMainEvent } from "electron";
import { type Calls, calls } from "../../../shared/calls";
import { hostCalls } from "../../../shared/calls/host";
import { answer, type Handlers } from "../../../shared/rpc";
import { CHANNEL } from "./channel";
import { PAGE_URL } from "./confinement";
import { hostHandlers } from "./host-handlers";

/** Answers the calls of the page in a window. A page that reloads starts afresh, and hears nothing of the last. */
export function answerWindow(window: BrowserWindow, services: Handlers<Calls>): void {
  const page = window.webContents;
  const handlers = { ...services, ...hostHandlers(window) };
  let hangUp = () => {};

  function pickUp(): void {
    hangUp();
    let connected = true;
    const cancelAll = answer(
      {
        send: (message) => void (connected && !page.isDestroyed() && page.send(CHANNEL, message)),
        listen: (listener) =>
          page.ipc.on(CHANNEL, ({ senderFrame }: IpcMainEvent, message) => {
            if (senderFrame?.url.startsWith(PAGE_URL)) listener(message);
          }),
      },
      { ...calls, ...hostCalls },
      handlers,
    );
    hangUp = () => {
      connected = false;
      if (!page.isDestroyed()) page.ipc.removeAllListeners(CHANNEL);
      cancelAll();
    };
  }

  pickUp();
  page.on("render-process-gone", pickUp);
  page.on("did-navigate", pickUp);
  window.on("closed", () => hangUp());
}
