import { createStore } from "zustand";
import { breaksOff, offsetAt, seamAt, textOf } from "../editor";
import { openGoals } from "../goals";
import { chosenWriter } from "../models";
import { aboutScene, type Workspace, perWorkspace, type SceneDocument } from "../project";

interface Direction {
  /** It lasts until something written under it is taken. */
  instruction: string;
  /** The pace of a draft. Without it, the goals are reached directly. */
  words?: number;
}

export const directionOf = perWorkspace(() => createStore<Direction>(() => ({ instruction: "" })));

export const randomSeed = () => Math.floor(Math.random() * 2 ** 31);

/** All that steers new writing after `text`, but for the goals. */
export const writingOn = (workspace: Workspace, document: SceneDocument, text: string) => ({
  ...aboutScene(workspace, document, text),
  seed: randomSeed(),
  ...chosenWriter(),
  synopsis: workspace.project.state.outline.get(document.id)?.item.synopsis,
  instruction: directionOf(workspace).getState().instruction,
  midSentence: breaksOff(text),
});

/** What to ask suggestions for. */
export function requestAtCaret(workspace: Workspace, document: SceneDocument) {
  const { doc, selection } = document.state;
  const [text, offset] = [textOf(doc), offsetAt(doc, seamAt(doc, selection.to))];
  const { scene, story } = openGoals(workspace, document.id);
  const goals = [...scene, ...story];
  return { ...writingOn(workspace, document, text.slice(0, offset)), goals, following: text.slice(offset) };
}
