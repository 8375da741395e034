export const isMac = globalThis.navigator?.userAgent.includes("Mac") ?? false;

const NAMES: Record<string, string> = {
  Mod: isMac ? "Cmd" : "Ctrl",
  Escape: "Esc",
  Up: "↑",
  Down: "↓",
  Left: "←",
  Right: "→",
};

/** "Mod+Shift+F" as the writer's keyboard has it. */
export const describeKeys = (keys: string) =>
  keys
    .split("+")
    .map((key) => NAMES[key] ?? key)
    .join(" ");

export function Keys({ keys }: { keys: string }) {
  return <kbd aria-hidden>{describeKeys(keys)}</kbd>;
}
