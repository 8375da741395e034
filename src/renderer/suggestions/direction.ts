import { createStore } from "zustand";
import { breaksOff } from "../editor";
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
