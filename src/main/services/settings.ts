import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import type { settingsCalls } from "../../shared/calls/settings";
import type { Handlers } from "../../shared/rpc";
import { DEFAULT_SETTINGS, Settings } from "../../shared/settings";

/** Settings hold none of the writer's words, so a file that cannot be read only means the defaults. */
export function settingsService(home: string) {
  const file = path.join(home, "settings.json");
  let latest = readFile(file, "utf8")
    .then((text) => Settings.parse(JSON.parse(text)))
    .catch(() => DEFAULT_SETTINGS);

  async function write(settings: Settings): Promise<void> {
    const draft = `${file}.${process.pid}`;
    await mkdir(home, { recursive: true });
    await writeFile(draft, JSON.stringify(settings, null, 2));
    await rename(draft, file);
  }

  const read = () => latest;

  /** A change that cannot be written still holds until the app is closed. */
  function update(changes: Partial<Record<keyof Settings, unknown>>): Promise<void> {
    const changed = latest.then((settings) => Settings.parse({ ...settings, ...changes }));
    const written = changed.then(write);
    latest = written.catch(() => {}).then(() => changed);
    return written;
  }

  const handlers: Handlers<typeof settingsCalls> = { "settings.read": read, "settings.update": update };
  return { handlers, read, update, close: read };
}

export type SettingsService = ReturnType<typeof settingsService>;
