import { type Choice, type Command, group } from "../commands";
import type { Workspace } from "../project";
import { askerOf } from "./asker";

/** The question's field, by the name that a command wants it by. */
export const FIELD = "Ask the book";

export const isQuestion = (text: string) => /\?$|^(who|whom|whose|what|when|where|why|which|how)\s+\S+\s/i.test(text);

/** What the search offers for any words. */
export const askChoice = (workspace: Workspace, text: string): Choice => ({
  title: `Ask the book “${text}”`,
  run() {
    workspace.showPanel("ask", FIELD);
    askerOf(workspace).store.setState({ typed: text });
    return askerOf(workspace).ask();
  },
});

export const askCommands = (workspace: Workspace): Command[] =>
  group("Story", "asking", ["Ask the book", () => workspace.showPanel("ask", FIELD), "Mod+Shift+K"]);
