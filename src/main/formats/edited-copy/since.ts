/** Carries the editor's changes through whatever the writer has done since the export. */
import { applyEdits, editsBetween, fromFlat, mapEdits, toFlat } from "../../../shared/mapping";
import { type Block, plainText, type Prose } from "../../../shared/prose";
import { textOfRuns } from "../../../shared/runs";
import { withoutMarks } from "../runs";
import { carryMarks, differences, isAlike, isWritten, sharesWords, type Stretch } from "./edits";
import { ownersOf } from "./match";
import type { PlacedScene, SentScene } from "./sent";

/** A paragraph of the project. */
export interface Spot {
  scene: PlacedScene;
  index: number;
  block: Block;
}

/** The paragraphs from `start` up to `end`, among a sent scene's spots, become `blocks`. */
export interface Carried {
  start: number;
  end: number;
  blocks: Prose;
  /** The editor's version of these paragraphs. */
  theirs: Prose;
  /** The writer has changed the same words. */
  collides: boolean;
}

export const bare = (prose: Prose): Prose =>
  prose.map((block) => ({ ...block, runs: withoutMarks(block.runs, "comments", "generated", "pin") }));

const spotsOf = (scene: PlacedScene): Spot[] =>
  scene.prose.flatMap((block, index) => (isWritten(block) ? { scene, index, block } : []));

/** Where the text of each scene that was sent is now. It may have been split, or merged with another. */
export function whereNow(sent: SentScene[], scenes: PlacedScene[]): Spot[][] {
  const places = new Map(sent.map(({ id }, place) => [id, place]));
  const found = sent.map((): Spot[] => []);
  const changed: Spot[][] = [];
  for (const spots of scenes.map(spotsOf).filter(({ length }) => length > 0)) {
    const place = places.get(spots[0]!.scene.id) ?? -1;
    const isUnchanged = sent[place] && plainText(sent[place].prose) === plainText(spots.map(({ block }) => block));
    if (isUnchanged) found[place] = spots;
    else changed.push(spots);
  }
  const sought = sent.map(({ prose }, place) => (found[place]!.length > 0 ? [] : prose));
  const owners = ownersOf(
    sought,
    changed.map((spots) => spots.map(({ block }) => block)),
  );
  for (const [at, spots] of changed.entries()) {
    for (const [index, spot] of spots.entries())
      found[owners[at]![index] ?? places.get(spot.scene.id) ?? -1]?.push(spot);
  }
  return found;
}

type Side = Stretch & { isMine: boolean };

/** Groups the stretches that either side changed, where they share a paragraph or add text at the same place. */
function overlapping(mine: Stretch[], theirs: Stretch[]): { from: number; to: number; sides: Side[] }[] {
  const sides = [
    ...mine.map((each) => ({ ...each, isMine: true })),
    ...theirs.map((each) => ({ ...each, isMine: false })),
  ];
  const groups: { from: number; to: number; sides: Side[] }[] = [];
  for (const side of sides.sort((a, b) => a.from - b.from || a.to - b.to)) {
    const last = groups.at(-1);
    if (last && (side.from < last.to || side.to === last.from)) {
      last.to = Math.max(last.to, side.to);
      last.sides.push(side);
    } else groups.push({ from: side.from, to: side.to, sides: [side] });
  }
  return groups;
}

/** `mine` with the changes that made `theirs` from `base`, or nothing if both changed the same words. */
function merged(base: Prose, mine: Prose, theirs: Prose): Prose | undefined {
  // What both added was taken before, and perhaps reworked.
  if (base.length === 0) return sharesWords(theirs, mine) ? mine : [...mine, ...theirs];
  if (theirs.length === 0 && mine.length > 0) return undefined;
  const [old, own] = [toFlat(base), toFlat(mine)];
  const edits = mapEdits(editsBetween(old, toFlat(theirs)), textOfRuns(old), textOfRuns(own));
  return edits ? fromFlat(applyEdits(own, edits)).filter(isWritten) : undefined;
}

/**
 * The editor's changes to a scene, as changes to what it has become.
 * @param copy Its runs name only comments that are new.
 * @param withEmphasis Whether the copy's lack of italics or bold means anything.
 */
export function carry(sent: Prose, now: Prose, copy: Prose, withEmphasis: boolean): Carried[] {
  const [base, own] = [bare(sent), bare(now)];
  const edited = differences(base, copy, withEmphasis);
  if (edited.length === 0) return [];
  const growth = (sides: Side[], isMine: boolean) =>
    sides.reduce((sum, side) => sum + (side.isMine === isMine ? side.end - side.start - (side.to - side.from) : 0), 0);
  let myShift = 0;
  let theirShift = 0;
  return overlapping(differences(base, own, true), edited).flatMap(({ from, to, sides }) => {
    const start = from + myShift;
    const end = to + (myShift += growth(sides, true));
    const raw = copy.slice(from + theirShift, to + (theirShift += growth(sides, false)));
    if (sides.every(({ isMine }) => isMine)) return [];
    const old = base.slice(from, to);
    const theirs = carryMarks(old, raw, withEmphasis);
    const both = sides.some(({ isMine }) => isMine) ? merged(old, own.slice(start, end), theirs) : theirs;
    const isTaken = isAlike(own.slice(start, end), theirs);
    const blocks = isTaken ? own.slice(start, end) : (both ?? theirs);
    return { start, end, blocks: carryMarks(now.slice(start, end), blocks, true), theirs, collides: !both && !isTaken };
  });
}
