/** What taking some of a copy's changes comes to. */
import type { Change } from "../../../shared/exchange";
import { distinct, groupBy } from "../../../shared/lists";
import type { NewItem, SceneContent } from "../../../shared/project";
import type { Prose } from "../../../shared/prose";
import type { PlacedScene } from "./sent";

/** Where an item goes, by the id of its neighbour, or of a chapter that has none to offer. */
export interface Place {
  relation: "after" | "before" | "into";
  id: string;
}

/** A scene's blocks from `start` up to `end` become `blocks`. */
export interface Edit {
  scene: PlacedScene;
  start: number;
  end: number;
  blocks: Prose;
}

/** A change, with how to make it. Its comments go to the scene of its first edit. */
export interface Proposal extends Change {
  edits?: Edit[];
  added?: { place: Place; item: NewItem };
  moved?: { place: Place; id: string };
  renamed?: { id: string; title: string };
  cut?: string[];
}

/** Each list is to be done in order, and the lists in this order. */
export interface Revision {
  rewritten: { id: string; version: string; content: SceneContent }[];
  moved: { place: Place; id: string }[];
  added: { place: Place; item: NewItem }[];
  renamed: { id: string; title: string }[];
  cut: string[];
}

/** A proposal with nothing to show but its place. */
export const proposal = (kind: Change["kind"], place: string, more: Partial<Proposal>): Proposal => ({
  kind,
  place,
  before: [],
  after: [],
  comments: [],
  ...more,
});

function edited(prose: Prose, edits: Edit[]): Prose {
  const inOrder = [...edits].sort((a, b) => a.start - b.start || a.end - b.end);
  const between = inOrder.flatMap(({ start, blocks }, at) => [...prose.slice(inOrder[at - 1]?.end, start), ...blocks]);
  return [...between, ...prose.slice(inOrder.at(-1)?.end)];
}

export function revisionOf(taken: Proposal[]): Revision {
  const byScene = groupBy(
    taken.flatMap(({ edits = [] }) => edits),
    ({ scene }) => scene,
  );
  const commenting = groupBy(taken, ({ edits }) => edits?.[0]?.scene);
  const added = taken.flatMap(({ added }) => added ?? []);
  return {
    rewritten: [...byScene].map(([scene, edits]) => {
      const { id, version, prose, drafts } = scene;
      const all = [...scene.comments, ...(commenting.get(scene) ?? []).flatMap(({ comments }) => comments)];
      return { id, version, content: { prose: edited(prose, edits), comments: distinct(all, ({ id }) => id), drafts } };
    }),
    moved: taken.flatMap(({ moved }) => moved ?? []),
    // Of several that follow the same item, the one that is added last comes first.
    added: [
      ...added.filter(({ place }) => place.relation === "after").reverse(),
      ...added.filter(({ place }) => place.relation !== "after"),
    ],
    renamed: taken.flatMap(({ renamed }) => renamed ?? []),
    cut: taken.flatMap(({ cut = [] }) => cut),
  };
}
