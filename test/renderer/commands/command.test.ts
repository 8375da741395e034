import { expect, it } from "vitest";
import { keysOf } from "../../../src/renderer/commands";
import { isMac } from "../../../src/renderer/controls";

const withMod = (key: string, code: string, more = {}) =>
  keysOf({ key, code, ctrlKey: !isMac, metaKey: isMac, altKey: false, shiftKey: false, ...more });

it("knows a shortcut on any keyboard layout", () => {
  expect(withMod("F", "KeyF", { shiftKey: true })).toBe("Mod+Shift+F");
  expect(withMod("k", "KeyV")).toBe("Mod+K");
  expect(withMod("л", "KeyK")).toBe("Mod+K");
  expect(withMod("&", "Digit1")).toBe("Mod+1");
});

it("does not take a letter typed with AltGr for a shortcut", () => {
  expect(withMod("ń", "KeyN", { altKey: true })).not.toBe("Mod+N");
});
