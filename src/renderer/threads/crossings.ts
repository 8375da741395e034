import { groupBy } from "../../shared/lists";
import type { ProposedScene } from "../../shared/threads";
import { citationOf } from "../project";
import type { PlacedThread, Plot } from "./plot";
import { silencesOf } from "./quiet";
import type { Crossing } from "./ThreadCell";
import { labelOf } from "./wording";

/** A thread's column of the grid: one crossing for each scene of the book. */
export function crossingsOf(thread: PlacedThread, plot: Plot, proposed: ProposedScene[]): Crossing[] {
  const { scenes } = plot;
  const quiet = new Set(silencesOf(thread, scenes).flatMap((silence) => silence.scenes));
  const first = scenes.findIndex(({ item }) => thread.scenes.has(item.id));
  const last = scenes.findLastIndex(({ item }) => thread.scenes.has(item.id));
  const marksIn = groupBy(
    thread.marks.filter(({ isLost }) => !isLost),
    ({ scene }) => scene,
  );

  /** The line from the scene at this place to the next. */
  function lineAfter(place: number): Crossing["below"] {
    if (scenes.slice(Math.max(0, place), place + 2).some((scene) => quiet.has(scene))) return "quiet";
    return first <= place && place < last && first >= 0 ? "line" : null;
  }
  return scenes.map((scene, place) => ({
    threadId: thread.id,
    sceneId: scene.item.id,
    label: `${thread.name} in ${citationOf(scene)}`,
    isIn: thread.scenes.has(scene.item.id),
    above: lineAfter(place - 1),
    below: lineAfter(place),
    marks: (marksIn.get(scene) ?? []).map(({ mark }) => ({ mark, label: labelOf(mark, plot) })),
    proposal: proposed.find(({ threadId, evidence }) => threadId === thread.id && evidence.sceneId === scene.item.id)
      ?.evidence,
  }));
}
