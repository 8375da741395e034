/** The copy's changes to the words of a scene, and its comments. */
import { groupBy } from "../../../shared/lists";
import type { Comment } from "../../../shared/project";
import { plainText, type Prose } from "../../../shared/prose";
import { readEmphasis, writeEmphasis } from "../text/emphasis";
import { isAlike } from "./edits";
import type { Pairing } from "./pairing";
import { type Edit, type Proposal, proposal } from "./revision";
import type { PlacedScene } from "./sent";
import { bare, carry, type Carried, type Spot } from "./since";

const REWRITTEN =
  "You have changed these words since the export. Taking this puts the copy’s version in place of yours.";

/** The paragraphs may by now be in more than one scene. What replaces them goes where the first is. */
function editsAt(spots: Spot[], scene: PlacedScene, { start, end, blocks }: Carried): Edit[] {
  if (start < end) {
    return spots
      .slice(start, end)
      .map(({ scene, index }, at) => ({ scene, start: index, end: index + 1, blocks: at === 0 ? blocks : [] }));
  }
  const last = spots[start - 1];
  const at = last ? last.index + 1 : (spots[0]?.index ?? 0);
  return [{ scene: last?.scene ?? scene, start: at, end: at, blocks }];
}

/** Plain text holds only some emphasis, and what it could not hold was not removed by the editor. */
const asPlainText = (prose: Prose): Prose =>
  prose.map((block) => {
    const runs = readEmphasis([{ text: writeEmphasis(block.runs) }]);
    return plainText([{ ...block, runs }]) === plainText([block]) ? { ...block, runs } : block;
  });

/** The changes to the scene that was sent at this place. They have no `edits` if it has since left the project. */
export function rewordings(pairing: Pairing, place: number, copy: Prose, withEmphasis: boolean): Proposal[] {
  const { prose } = pairing.sent.scenes[place]!;
  const spots = pairing.spots[place]!;
  const scene = pairing.sceneAt(place);
  const now = scene ? spots.map(({ block }) => block) : prose;
  const sent = pairing.sent.format === "txt" ? asPlainText(prose) : prose;
  return carry(sent, now, copy, withEmphasis).flatMap((carried) => {
    const before = now.slice(carried.start, carried.end);
    const comments = pairing.commentsIn(carried.theirs);
    if (comments.length === 0 && isAlike(bare(before), bare(carried.blocks))) return [];
    return proposal("edit", pairing.nameAt(place), {
      before,
      after: carried.blocks,
      comments,
      caution: carried.collides ? REWRITTEN : undefined,
      edits: scene && editsAt(spots, scene, carried),
    });
  });
}

/** Comments that hold no words of a scene, as on a heading or the title page, by the sent scene that they go to. */
export function looseComments(pairing: Pairing): Map<number, Proposal> {
  const pieces = pairing.divisions.flatMap(({ pieces }) => pieces);
  const homes = new Map<Comment, number | undefined>();
  for (const { passage, places } of pieces) {
    for (const comment of pairing.commentsIn([], passage.comments)) homes.set(comment, places[0]);
  }
  for (const { passage } of pieces)
    for (const comment of pairing.commentsIn(passage.prose)) homes.set(comment, undefined);
  const first = [...pairing.texts.keys()].find((place) => pairing.sceneAt(place));
  const byPlace = groupBy(pairing.copy.comments, (comment) => (homes.has(comment) ? homes.get(comment) : first));
  return new Map(
    [...byPlace].flatMap(([place, comments]) => {
      if (place === undefined) return [];
      const scene = pairing.sceneAt(place);
      const edits = scene && [{ scene, start: 0, end: 0, blocks: [] }];
      return [[place, proposal("comment", pairing.nameAt(place), { comments, edits })]];
    }),
  );
}
