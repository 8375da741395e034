import { closeHistory } from "prosemirror-history";
import { TextSelection } from "prosemirror-state";
import type { Chosen } from "../../shared/calls/projects";
import type { Query } from "../../shared/find";
import { replacementsIn } from "../../shared/replacing";
import type { Span } from "../../shared/story";
import { ask } from "../bridge";
import { announce, counted } from "../controls";
import { rangeOf, replaceWords, retype, textOf } from "../editor";
import type { SceneDocument, Workspace } from "../project";
import { searchOf } from "./QueryFields";

/** The replacement with its quotes and dashes as they would be in the page, for a field types them straight. */
export function replacementOf(workspace: Workspace): string {
  const { replacement } = searchOf(workspace).getState();
  const { quotes } = workspace.project.state.project.settings;
  return /\p{L}/u.test(replacement) && !/[“”]/.test(replacement) ? retype(replacement, "", quotes) : replacement;
}

/** In the page, as one step to undo. The new words take the emphasis, the pin and the comments of the old. */
export function replaceOne(workspace: Workspace, document: SceneDocument, hit: Span, query: Query): void {
  const { doc } = document.state;
  const tr = closeHistory(document.state.tr);
  for (const change of replacementsIn(textOf(doc), [hit], query, replacementOf(workspace)).reverse()) {
    const { from, to } = rangeOf(doc, change);
    replaceWords(tr, from, to, change.replacement);
  }
  document.dispatch(tr.setSelection(TextSelection.create(tr.doc, tr.mapping.map(rangeOf(doc, hit).to))));
}

/** Replaces after a snapshot, and offers to take it all back in one step. */
export async function replaceAll(workspace: Workspace, query: Query, scenes: Chosen[]): Promise<void> {
  const { project } = workspace;
  const replacement = replacementOf(workspace);
  const done = await project.change(() =>
    ask("projects.replace", { folder: project.folder, query, replacement, scenes }),
  );
  async function undo(): Promise<void> {
    await project.undo(done);
    if (searchOf(workspace).getState().undo === undo) searchOf(workspace).setState({ undo: undefined });
    announce("The replacement is undone.");
  }
  searchOf(workspace).setState({ undo });
  announce(
    `${replacement ? "Replaced" : "Deleted"} ${counted(done.replaced, "match", "matches")} in ${counted(done.scenes.length, "scene")}.`,
    {
      action: { label: "Undo", run: undo },
    },
  );
}
