import { redo, undo } from "prosemirror-history";
import { showAbout } from "../about";
import { type Command, group } from "../commands";
import { showModels } from "../models";
import { useOpenWorkspace } from "../navigation";
import { changeSettings, resizeType } from "../settings";
import { showSettings } from "./dialogs";

/** A field has the browser's own history, and a scene has the editor's. */
function travel(way: "undo" | "redo"): void {
  const { workspace } = useOpenWorkspace.getState();
  const scene = workspace?.state.view === "write" ? workspace.typingIn : undefined;
  if (document.activeElement?.matches("input, textarea")) document.execCommand(way);
  else if (scene) ({ undo, redo })[way](scene.state, scene.dispatch);
}

/** Moves the focus to the next part of the window that is in sight, and to its text or its current row if it has one. */
function focusPane(step: 1 | -1): void {
  const panes = [...document.querySelectorAll<HTMLElement>("[data-pane], .toolbar")].filter((pane) => pane.offsetWidth);
  const current = panes.findLastIndex((pane) => pane.contains(document.activeElement));
  const next = panes.at((current + step) % panes.length);
  const targets = [".is-current .ProseMirror", ".ProseMirror", "[role=treeitem][tabindex='0']", "button, input"];
  targets
    .map((selector) => next?.querySelector<HTMLElement>(selector))
    .find(Boolean)
    ?.focus({ preventScroll: true });
}

/** The commands that every screen has. */
export const appCommands = (search: () => unknown, keys: () => unknown): Command[] => [
  ...group("File", "app", ["Settings…", showSettings], ["Models…", showModels]),
  ...group("Edit", "undo", ["Undo", () => travel("undo"), "Mod+Z"], ["Redo", () => travel("redo"), "Mod+Shift+Z"]).map(
    (command) => ({ ...command, isLocal: true }),
  ),
  ...group(
    "View",
    "look",
    ["Light theme", () => changeSettings({ theme: "light" })],
    ["Dark theme", () => changeSettings({ theme: "dark" })],
    ["System theme", () => changeSettings({ theme: "system" })],
    ["Larger type", () => resizeType(1), "Mod+="],
    ["Smaller type", () => resizeType(-1), "Mod+-"],
  ),
  ...group(
    "View",
    "panes",
    ["Next pane", () => focusPane(1), "F6"],
    ["Previous pane", () => focusPane(-1), "Shift+F6"],
  ),
  ...group(
    "Help",
    "help",
    ["Search and commands", search, "Mod+K"],
    ["Keyboard", keys, "F1"],
    ["About Throughline", showAbout],
  ),
];
