import type { Placing } from "../../../shared/timeline";
import { capitalised } from "../bible";
import type { Book, Scene } from "../book";
import { cuesOf } from "./cues";

export function whereOf({ cast, lexicon }: Book, scene: Scene): Placing | null {
  if (scene.given.where) return { text: scene.given.where, isOwn: true, evidence: [] };
  const setting = cuesOf(scene).settings.find(({ noun, text }) =>
    noun
      ? lexicon.isIn(noun, "n", ["artifact", "place", "object"]) && !lexicon.isA(noun, "n", "device furniture")
      : cast.named(text, scene.place)?.kind !== "character",
  );
  if (!setting) return null;
  return { text: capitalised(setting.text), isOwn: false, evidence: [scene.evidenceAt(setting.sentence)] };
}
