/** Starts the built app in either host. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { _electron, chromium, type JSHandle, type Page } from "playwright-core";
import { chromiumPath, prepareElectron, ROOT } from "./programs";

export type HostName = "chromium" | "electron";

export interface Running {
  page: Page;
  /** The `electron` module, in the main process. */
  desktop?: JSHandle<typeof import("electron")>;
  /** The process that holds the services. */
  pid: number;
  /** Answers the question for a path that the last action raised. */
  choose(file: string): Promise<void>;
  /** Closes the window as a writer would, and waits for the program to end. */
  quit(): Promise<void>;
}

type Env = Record<string, string>;
export type Start = (env: Env) => Promise<Running>;

/** A page on a host that is being served. Quitting it leaves the host running. */
export async function openInChromium(url: string | Promise<string>, pid: number): Promise<Running> {
  // With no graphics card, Chromium would emulate one, which costs far more than drawing without.
  const browser = await chromium.launch({ executablePath: chromiumPath, args: ["--disable-gpu"] });
  const page = await (await browser.newContext({ viewport: { width: 1440, height: 900 } })).newPage();
  await page.goto(await url);

  return {
    page,
    pid,
    async choose(file) {
      const field = page.getByLabel(/^Path of the/);
      await field.fill(file);
      await field.press("Enter");
    },
    async quit() {
      page.on("dialog", (leaving) => void leaving.accept());
      await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
      await browser.close();
    },
  };
}

async function startInChromium(env: Env): Promise<Running> {
  const server = spawn(process.execPath, [path.join(ROOT, "out/main/cli.js"), "serve", "--json"], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.once("exit", () => server.kill());
  const ended = once(server, "exit");
  const url = once(server.stdout, "data").then((printed) => (JSON.parse(String(printed)) as { url: string }).url);
  const running = await openInChromium(url, server.pid!);
  return {
    ...running,
    async quit() {
      await running.quit();
      server.kill();
      await ended;
    },
  };
}

export async function startInElectron(env: Env, under?: string[]): Promise<Running> {
  const { dispose, ...program } = await prepareElectron(under);
  const running = await _electron.launch({ ...program, env: { ...env, ...program.env }, timeout: 90_000 });
  const ended = once(running.process(), "exit").then(dispose);
  const page = await running.firstWindow();
  // Playwright's own way to this module needs a newer Node than the oldest Electron that is tested has.
  const desktop: Running["desktop"] = await running.evaluateHandle(() => process.mainModule!.require("electron"));

  // Native dialogs cannot be driven, so they wait here for `choose`.
  await desktop.evaluate(({ dialog }) => {
    const paths = new TransformStream<string, string>({}, {}, { highWaterMark: 8 });
    const chosen = paths.readable.getReader();
    Object.assign(globalThis, { paths: paths.writable.getWriter() });
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [(await chosen.read()).value!] });
    dialog.showSaveDialog = async () => ({ canceled: false, filePath: (await chosen.read()).value! });
  });

  return {
    page,
    desktop,
    pid: running.process().pid!,
    choose: (file) =>
      desktop.evaluate(
        (_, file) => (globalThis as unknown as { paths: WritableStreamDefaultWriter }).paths.write(file),
        file,
      ),
    async quit() {
      const closed = page.waitForEvent("close");
      await desktop.evaluate(({ BrowserWindow }) => void setImmediate(() => BrowserWindow.getAllWindows()[0]?.close()));
      await closed;
      // The process waits for its debugger to let go.
      await running.close().catch(() => {});
      await ended;
    },
  };
}

export const START: Record<HostName, Start> = {
  chromium: startInChromium,
  electron: startInElectron,
};
