/** What the writer can do with an ending. */
import { closeHistory } from "prosemirror-history";
import type { Ending } from "../../shared/endings";
import { at } from "../../shared/lists";
import { newId } from "../../shared/project";
import { plainText } from "../../shared/prose";
import type { Resolution } from "../../shared/resolutions";
import { splitSentences } from "../../shared/sentences";
import { addItem } from "../binder";
import { ask } from "../bridge";
import { announce } from "../controls";
import { drafterOf, keepAlternative } from "../drafts";
import { insertPassage, positionAt, textOf } from "../editor";
import type { Workspace, SceneDocument } from "../project";
import { endingProposerOf } from "./proposer";
import { lastSceneOf } from "./resolver";

function insertion({ project }: Workspace, { state }: SceneDocument, { text }: Ending) {
  const story = textOf(state.doc);
  const context = { quotes: project.state.project.settings.quotes, story };
  return insertPassage(
    state,
    positionAt(state.doc, story.trimEnd().length),
    [{ text, startsParagraph: true }],
    context,
  );
}

/** It goes in after a snapshot, as one step to undo. */
export async function insertEnding(workspace: Workspace, sceneId: string, ending: Ending): Promise<void> {
  const { project } = workspace;
  const document = await project.document(sceneId);
  await project.flush();
  await ask("projects.rewrite", { folder: project.folder, reason: "Before adding an ending", scenes: [] });
  if (!endingProposerOf(workspace).take(ending)) return;
  document.dispatch(insertion(workspace, document, ending));
  document.dispatch(closeHistory(document.state.tr));
  workspace.open(sceneId);
}

/** Keeps the scene as it would be with the ending, and leaves the page as it is. */
export async function keepEnding(workspace: Workspace, sceneId: string, ending: Ending): Promise<void> {
  const document = await workspace.project.document(sceneId);
  const { doc } = insertion(workspace, document, ending);
  const isKept = document.content.drafts.some(({ prose }) => plainText(prose) === textOf(doc));
  if (!isKept) keepAlternative(document, `Ending: ${ending.text}`, doc);
  announce("The scene with this ending is kept among its alternatives.");
}

/** A goal is one sentence, so of a paragraph it takes the last. */
export function aimAtEnding(workspace: Workspace, sceneId: string, { text }: Ending): void {
  const goals = workspace.project.state.outline.get(sceneId)?.item.goals ?? [];
  const last = text.slice(at(splitSentences(text), -1).start);
  if (!goals.some((goal) => goal.text === last))
    workspace.project.edit(sceneId, { goals: [...goals, { id: newId(), text: last, mark: null }] });
  workspace.open(sceneId);
  workspace.showPanel("goals");
}

/** Its goals go to a scene at the book's end, where nothing already written can be taken to meet them. */
export async function aimAtResolution(workspace: Workspace, { goals }: Resolution): Promise<void> {
  const { project } = workspace;
  const last = () => at(workspace.scenesOf("manuscript"), -1);
  await project.flush();
  const hasOthers = last().goals.some(({ text }) => !goals.includes(text));
  if (lastSceneOf(workspace) === last().id || hasOthers) await addItem(workspace, "scene", last().id);
  project.edit(last().id, { goals: goals.map((text) => ({ id: newId(), text, mark: null })) });
  workspace.open(last().id);
  workspace.showPanel("goals");
}

export async function draftResolution(workspace: Workspace, resolution: Resolution): Promise<void> {
  await aimAtResolution(workspace, resolution);
  await drafterOf(workspace).draft(await workspace.project.document(workspace.state.sceneId!));
}
