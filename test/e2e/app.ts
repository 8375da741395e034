import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { App, type LaunchOptions, PATIENCE_MS } from "./driver";
import type { HostName } from "./hosts";
import { chromiumPath, findElectron } from "./programs";

export { App, launch } from "./driver";

/** The host of the tests that name none. */
const USUAL_HOST: HostName = process.env.THROUGHLINE_E2E_HOST === "electron" ? "electron" : "chromium";

/** Where CI is set, a missing program is a failure and never a reason to skip. */
export const canRun = (host: HostName) =>
  Boolean(process.env.CI || (host === "electron" ? findElectron() : chromiumPath));

/** Polls, for the page answers in its own time. */
export const eventually = <Value>(read: () => Value | Promise<Value>) => expect.poll(read, { timeout: PATIENCE_MS });

/** One running app for the tests of a file or a `describe`. A test fails if the page threw during it. */
export function useApp(host: HostName = USUAL_HOST, options?: LaunchOptions): App {
  const app = new App(host, options);
  const available = canRun(host);
  beforeAll(async () => void (available && (await app.start())));
  beforeEach(({ skip }) => skip(!available, `There is no ${host} to run in.`));
  afterEach(() => expect(app.errors.splice(0)).toEqual([]));
  afterAll(() => app.quit());
  return app;
}
