import type { Query } from "../../shared/find";
import { ask } from "../bridge";
import { announce, counted } from "../controls";
import { retype } from "../editor";
import type { Workspace } from "../project";
import { searchOf } from "./QueryFields";

/** The replacement with its quotes and dashes as they would be in the page, for a field types them straight. */
export function replacementOf(workspace: Workspace): string {
  const { replacement } = searchOf(workspace).getState();
  const { quotes } = workspace.project.state.project.settings;
  return /\p{L}/u.test(replacement) && !/[“”]/.test(replacement) ? retype(replacement, "", quotes) : replacement;
}

/** Replaces after a snapshot, and offers to take it all back in one step. The scenes are asked for once all is saved. */
export async function replaceAll(
  workspace: Workspace,
  query: Query,
  scenes: () => { id: string; version: string; skip?: number[] }[],
) {
  const { project } = workspace;
  const { folder } = project;
  const done = await project.change(() =>
    ask("projects.replace", { folder, query, replacement: replacementOf(workspace), scenes: scenes() }),
  );
  async function undo(): Promise<void> {
    await project.undo(done);
    if (searchOf(workspace).getState().undo === undo) searchOf(workspace).setState({ undo: undefined });
    announce("The replacement is undone.");
  }
  searchOf(workspace).setState({ undo });
  announce(`Replaced ${counted(done.replaced, "match", "matches")} in ${counted(done.scenes.length, "scene")}.`, {
    action: { label: "Undo", run: undo },
  });
}
