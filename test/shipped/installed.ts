/** Starts the installed app as `nobody`, with its fuses blown and its sandbox on, and with the checkout hidden. */
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import { chromium } from "playwright-core";
import type { Start } from "../e2e/hosts";
import { ROOT } from "../e2e/programs";

const AS_NOBODY = "setpriv --reuid nobody --regid nogroup --clear-groups";

export const installedApp =
  (env: { HOME: string; DISPLAY: string }): Start =>
  async () => {
    const command = `mount -t tmpfs none "$0" && exec ${AS_NOBODY} throughline-desktop --remote-debugging-port=0`;
    const options = { cwd: env.HOME, env: { ...env, PATH: "/usr/bin:/bin" } };
    const app = spawn("unshare", ["--mount", "sh", "-c", command, ROOT], options);
    process.once("exit", () => app.kill());
    const ended = once(app, "exit");
    const address = await new Promise<string>((resolve, reject) => {
      createInterface(app.stderr).on("line", (line) => /ws:\S+/.exec(line)?.forEach(resolve));
      void ended.then(([status]) => reject(new Error(`The app ended with ${status}.`)));
    });
    const [context] = (await chromium.connectOverCDP(address, { noDefaults: true })).contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent("page"));
    const xdotool = (...args: string[]) => promisify(execFile)("xdotool", args, options);

    return {
      page,
      pid: app.pid,
      /** Types into the system's own dialog. */
      async choose(file) {
        await xdotool("search", "--sync", "--onlyvisible", "--name", "^(Choose|Export)", "windowactivate", "--sync");
        const [toField, accept] = path.extname(file) ? [["ctrl+a"], "alt+s"] : [["alt+Home", "ctrl+l"], "alt+o"];
        for (const step of [...toField.map((key) => ["key", key]), ["type", file], ["key", accept]]) {
          await setTimeout(1500);
          await xdotool(...step);
        }
      },
      async quit() {
        await xdotool("search", "--onlyvisible", "--class", "throughline", "windowactivate", "--sync", "key", "ctrl+q");
        await ended;
      },
    };
  };
