import { useEffect } from "react";
import type { MenuItem } from "../../shared/calls/host";
import { askHost, isDesktop } from "../bridge";
import { attempt, isMac } from "../controls";

/** One action. The menus, the palette and the keyboard are all made from the same list of these. */
export interface Command extends MenuItem {
  run: () => unknown;
  /** Its keys are shown, but whatever has the focus handles them. */
  isLocal?: boolean;
}

type Action = [title: string, run: Command["run"], keys?: string];

/** Commands that stand together in a menu. */
export const group = (menu: Command["menu"], name: string, ...actions: Action[]): Command[] =>
  actions.map(([title, run, keys]) => ({ menu, group: name, title, run, keys }));

type KeyPress = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey">;

/** A key press in the form of a command's keys, such as "Mod+Shift+F". */
export function keysOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyPress): string {
  // The digits of some layouts, and the letters of others, are known only by their place.
  const byPlace = /^Digit(\d)$/.exec(code) ?? (/^[ -~]+$/.test(key) || altKey ? null : /^Key(\w)$/.exec(code));
  const name = byPlace?.[1] ?? (key.length === 1 ? key.toUpperCase() : key.replace("Arrow", ""));
  const [mod, other] = isMac ? [metaKey, ctrlKey] : [ctrlKey, metaKey];
  return [mod && "Mod", other && "Other", altKey && "Alt", shiftKey && "Shift", name].filter(Boolean).join("+");
}

/** Plain typing, which no command takes. */
const isCharacter = ({ key, ctrlKey, metaKey, altKey }: KeyPress) =>
  key.length === 1 && !ctrlKey && !metaKey && !altKey;

const isDialogOpen = () => document.querySelector("dialog[open]") !== null;

/**
 * Gives keys to a part of the window, ahead of the commands and the editor, until the function returned is called.
 * @param applies Whether that part has the focus.
 */
export function borrowKeys(keys: Record<string, () => unknown>, applies: () => boolean): () => void {
  function onKey(event: KeyboardEvent): void {
    const run = event.key && applies() && keys[keysOf(event)];
    if (!run) return;
    event.preventDefault();
    event.stopPropagation();
    attempt(run);
  }
  // The window hears of a key before the document, where the commands listen.
  addEventListener("keydown", onKey, true);
  return () => removeEventListener("keydown", onKey, true);
}

/** Puts commands on their keys and in the native menus. A dialog suspends them. */
export function useCommands(commands: Command[]): void {
  useEffect(() => {
    const ended = new AbortController();
    const { signal } = ended;

    const onKey = (event: KeyboardEvent) => {
      if (event.isComposing || !event.key || isCharacter(event)) return;
      const pressed = keysOf(event);
      const command = commands.find(({ keys, isLocal }) => keys === pressed && !isLocal);
      if (!command || isDialogOpen()) return;
      event.preventDefault();
      event.stopPropagation();
      attempt(command.run);
    };
    document.addEventListener("keydown", onKey, { capture: true, signal });

    const report = (chosen: string) => {
      const command = commands.find(({ title }) => title === chosen);
      if (command && (command.isLocal || !isDialogOpen())) attempt(command.run);
    };
    const items = commands.map(({ menu, group, title, keys }) => ({ menu, group, title, keys }));
    if (isDesktop) askHost("host.menus", { items }, { signal, report }).catch(() => {});
    return () => ended.abort();
  }, [commands]);
}
