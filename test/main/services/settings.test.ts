import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { settingsService } from "../../../src/main/services/settings";
import { DEFAULT_SETTINGS } from "../../../src/shared/settings";

function homeWith(settings: string): string {
  const home = mkdtempSync(path.join(os.tmpdir(), "throughline-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  writeFileSync(path.join(home, "settings.json"), settings);
  return home;
}

it("keeps changes that are made at once, for the next start", async () => {
  const home = homeWith("{}");
  const settings = settingsService(home);
  await Promise.all([settings.update({ theme: "dark" }), settings.update({ typeSize: 22 })]);
  expect(await settingsService(home).read()).toEqual({ ...DEFAULT_SETTINGS, theme: "dark", typeSize: 22 });
});

it("falls back for a damaged file, and for a damaged value alone", async () => {
  expect(await settingsService(homeWith("\0\0\0")).read()).toEqual(DEFAULT_SETTINGS);
  const settings = await settingsService(homeWith('{ "theme": "dark", "typeSize": 900 }')).read();
  expect(settings).toEqual({ ...DEFAULT_SETTINGS, theme: "dark" });
});
