import { createStore } from "zustand";
import { breaksOff, offsetAt, seamAt, textOf } from "../editor";
import { openGoals } from "../goals";
import { chosenWriter } from "../models";
import { aboutScene, type Desk, perDesk, type SceneDocument } from "../project";

interface Direction {
  /** It lasts until something written under it is taken. */
  instruction: string;
  /** The pace of a draft. Without it, the goals are reached directly. */
  words?: number;
}

export const directionOf = perDesk(() => createStore<Direction>(() => ({ instruction: "" })));

export const randomSeed = () => Math.floor(Math.random() * 2 ** 31);

/** All that steers new writing after `text`, but for the goals. */
export const writingOn = (desk: Desk, document: SceneDocument, text: string) => ({
  ...aboutScene(desk, document, text),
  seed: randomSeed(),
  ...chosenWriter(),
  synopsis: desk.project.state.outline.get(document.id)?.item.synopsis,
  instruction: directionOf(desk).getState().instruction,
  midSentence: breaksOff(text),
});

/** What to ask suggestions for. */
export function requestAtCaret(desk: Desk, document: SceneDocument) {
  const { doc, selection } = document.state;
  const [text, offset] = [textOf(doc), offsetAt(doc, seamAt(doc, selection.to))];
  const { scene, story } = openGoals(desk, document.id);
  const goals = [...scene, ...story];
  return { ...writingOn(desk, document, text.slice(0, offset)), goals, following: text.slice(offset) };
}
