/** An edited copy of a book, as changes that can each be taken or left. It is compared with what was sent. */
import type { Change } from "../../../shared/exchange";
import type { Manuscript, Section } from "../../../shared/manuscript";
import { emphasisOf } from "../runs";
import { withNewComments } from "./comments";
import { isWritten } from "./edits";
import { moves } from "./order";
import { nameOf, Pairing } from "./pairing";
import { type Proposal, type Revision, revisionOf } from "./revision";
import type { PlacedScene, Sent } from "./sent";
import { additions, cuts, renaming } from "./structure";
import { unoffered } from "./unoffered";
import { looseComments, rewordings } from "./wording";
import { wordsOf } from "../project/adopt";

export type { Place, Revision } from "./revision";
export { likeness, type PlacedScene, type Sent, SentPlace, SentText } from "./sent";

export interface EditedCopy {
  changes: Change[];
  matched: number;
  absent: number;
  unoffered: string[];
  /** @param taken Places in `changes`. */
  revision(taken: number[]): Revision;
}

const UNRECORDED = "These words may be ones that you have written since the copy was made.";

/** With no record of the export, the book as it is now has to stand for it. */
function asSent(scenes: PlacedScene[]): Sent {
  const written = scenes
    .map((scene) => ({ ...scene, prose: scene.prose.filter(isWritten) }))
    .filter(({ isInBook, prose }) => isInBook && prose.length > 0);
  return { title: "", format: "", headings: written.map(({ holder }) => holder.title), pages: [], scenes: written };
}

/** Plain formats do not say which headings are chapters, or which signs the export added. What was sent does. */
function asExported(copy: Manuscript, sent: Sent): Manuscript {
  const chapters = new Set(sent.headings.map(nameOf));
  const isMarked = sent.format === "txt" && !sent.scenes.some(({ prose }) => /[⟦⟧]/.test(JSON.stringify(prose)));
  const sections = copy.sections.map((section): Section => {
    const isChapter = chapters.has(nameOf(section.title));
    if (section.headed && isChapter) return { ...section, kind: "chapter" };
    return sent.pages.includes(section.title) && !isChapter ? { ...section, kind: "note" } : section;
  });
  const runs = isMarked
    ? sections.flatMap(({ scenes }) => scenes.flatMap(({ prose }) => prose.flatMap(({ runs }) => runs)))
    : [];
  for (const run of runs) run.text = run.text.replace(/[⟦⟧]/g, "");
  return { ...copy, sections };
}

/** In the copy's order. What it cuts comes after the scene that it followed. */
function proposalsOf(pairing: Pairing, withEmphasis: boolean) {
  const { found: cut, absent } = cuts(pairing);
  const [added, loose] = [additions(pairing), looseComments(pairing)];
  const unread = new Map(pairing.texts);
  function cutsFrom(place: number): Proposal[] {
    const found: Proposal[] = [];
    for (; place < pairing.sent.scenes.length && !pairing.texts.has(place); place++)
      found.push(...listOf(cut.get(place)));
    return found;
  }
  function changesAt(place: number): Proposal[] {
    const text = unread.get(place);
    unread.delete(place);
    return text
      ? [...listOf(loose.get(place)), ...rewordings(pairing, place, text, withEmphasis), ...cutsFrom(place + 1)]
      : [];
  }
  const inOrder = pairing.divisions.flatMap((division) => [
    ...renaming(pairing, division),
    ...division.pieces.flatMap((piece) => [...listOf(added.get(piece)), ...piece.places.flatMap(changesAt)]),
  ]);
  return { all: [...moves(pairing), ...cutsFrom(0), ...inOrder], absent };
}

const listOf = (found?: Proposal) => (found ? [found] : []);

/**
 * @param scenes All those of the manuscript, in order.
 * @param format The copy's extension.
 * @param record What the export sent, if that is known.
 */
export function compareCopy(scenes: PlacedScene[], copy: Manuscript, format: string, record?: Sent): EditedCopy {
  const sent = record ?? asSent(scenes);
  const pairing = new Pairing(sent, scenes, withNewComments(asExported(copy, sent), sent.scenes, scenes));
  const hasEmphasis = [...pairing.texts.values()].some((prose) => prose.some(({ runs }) => runs.some(emphasisOf)));
  const { all, absent } = proposalsOf(pairing, hasEmphasis || format !== "txt" || sent.format === "txt");
  const isStranded = ({ kind, edits }: Proposal) => (kind === "edit" || kind === "comment") && !edits;
  const offered = all.filter((each) => !isStranded(each));
  const stranded = new Set(
    all.filter(isStranded).map(({ place }) => `the changes to “${place}”, which you have removed`),
  );

  return {
    changes: offered.map(({ kind, place, before, after, comments, to, caution }) => {
      const isDoubtful = !record && wordsOf(before) - wordsOf(after) >= 3;
      return { kind, place, before, after, comments, to, caution: caution ?? (isDoubtful ? UNRECORDED : undefined) };
    }),
    matched: pairing.texts.size,
    absent,
    unoffered: [...unoffered(pairing, offered), ...stranded],
    revision(taken) {
      const places = new Set(taken);
      return revisionOf(offered.filter((_, place) => places.has(place)));
    },
  };
}
