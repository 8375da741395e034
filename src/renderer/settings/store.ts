import { create } from "zustand";
import { DEFAULT_SETTINGS, type Settings, TYPE_SIZES } from "../../shared/settings";
import { ask, askHost, isDesktop } from "../bridge";

export const useSettings = create<Settings>(() => DEFAULT_SETTINGS);

const systemIsDark = () => matchMedia("(prefers-color-scheme: dark)");

function applyLook(): void {
  const { theme, typeSize } = useSettings.getState();
  const { dataset, style } = document.documentElement;
  dataset.theme = theme === "system" ? (systemIsDark().matches ? "dark" : "light") : theme;
  style.setProperty("--type-size", `${typeSize}px`);
}

export async function loadSettings(): Promise<void> {
  useSettings.setState(await ask("settings.read", {}).catch(() => DEFAULT_SETTINGS));
  applyLook();
  useSettings.subscribe(applyLook);
  systemIsDark().addEventListener("change", applyLook);
}

/** It takes effect at once. Settings that cannot be stored are no risk to any text, so that is not reported. */
export function changeSettings(changes: Partial<Settings>): void {
  useSettings.setState(changes);
  ask("settings.update", changes).catch(() => {});
  if (changes.theme && isDesktop) void askHost("host.theme", { theme: changes.theme });
}

export function resizeType(by: number): void {
  const size = useSettings.getState().typeSize + by;
  changeSettings({ typeSize: Math.min(TYPE_SIZES.most, Math.max(TYPE_SIZES.least, size)) });
}
