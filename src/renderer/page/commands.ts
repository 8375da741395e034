import type { Command as EditorCommand } from "prosemirror-state";
import { addComment } from "../comments";
import { type Command, group } from "../commands";
import { insertBreak, toggleBold, toggleItalic, toggleQuote } from "../editor";
import type { Workspace } from "../project";

export function formatCommands(workspace: Workspace): Command[] {
  const inText = (command: EditorCommand) => () => {
    const text = workspace.typingIn;
    if (!text || workspace.state.view !== "write" || document.activeElement?.matches("input, textarea")) return;
    command(text.state, text.dispatch);
    text.summon();
  };
  return group(
    "Format",
    "text",
    ["Italic", inText(toggleItalic), "Mod+I"],
    ["Bold", inText(toggleBold), "Mod+B"],
    ["Block quote", inText(toggleQuote), "Mod+Shift+9"],
    ["Scene break", inText(insertBreak), "Mod+Shift+8"],
    ["Add a comment", () => addComment(workspace), "Mod+Shift+M"],
  );
}
