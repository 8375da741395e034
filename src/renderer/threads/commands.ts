import { type Choice, type Command, group } from "../commands";
import type { Workspace } from "../project";
import { addSceneToThread, markClue, markLearning, markPayoff, newThread } from "./marking";
import { kindOf } from "./wording";

/** Those that are about the scene, or the sentence, that has the caret. */
export const markingCommands = (workspace: Workspace): Command[] =>
  group(
    "Story",
    "threads",
    ["Add the scene to a thread…", () => addSceneToThread(workspace)],
    ["Mark a clue…", () => markClue(workspace)],
    ["Mark a payoff…", () => markPayoff(workspace)],
    ["Mark who learns a secret…", () => markLearning(workspace)],
  );

export const threadCommands = (workspace: Workspace): Command[] => [
  ...group("Story", "threads", ["New thread…", () => newThread(workspace)]),
  ...markingCommands(workspace),
];

/** The threads' pages, as the search offers them. */
export const threadChoices = (workspace: Workspace): Choice[] =>
  workspace.project.state.project.threads.map((thread) => ({
    title: thread.name,
    note: kindOf(thread),
    run: () => workspace.showOutline("threads", thread.id),
  }));
