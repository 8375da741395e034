/** The chapters and scenes that the copy adds, cuts or renames. */
import { withoutNumber } from "../../../shared/chapter-names";
import { groupBy } from "../../../shared/lists";
import type { NewItem } from "../../../shared/project";
import { plainText, type Prose } from "../../../shared/prose";
import { openingOf } from "../project/adopt";
import { placeOf } from "../project/compile";
import { isAlike, isWritten } from "./edits";
import { wordsIn } from "./match";
import type { Division, Pairing, Piece } from "./pairing";
import { type Place, type Proposal, proposal } from "./revision";
import type { PlacedScene } from "./sent";
import { bare } from "./since";

const WRITTEN_IN = "You have written in this since the export.";
const AT_AN_END = "The copy may only stop short of this chapter.";

const line = (text: string): Prose => [{ kind: "paragraph", runs: [{ text }] }];
const spaced = (text: string) => text.replace(/\s+/g, " ").trim();
const joined = (texts: Prose[]): Prose =>
  texts.flatMap((prose, at): Prose => (at ? [{ kind: "break", runs: [] }, ...prose] : prose));

/** A chapter's new name. If the export numbered it in another way, the writer's own number stays. */
export function renaming({ scenes }: Pairing, { holder, section }: Division): Proposal[] {
  const now = holder && scenes.find((scene) => scene.holder.id === holder.id)?.holder.title;
  if (now === undefined || !holder || spaced(section.title) === spaced(holder.heading ?? holder.title)) return [];
  const [old, name] = [withoutNumber(holder.title), withoutNumber(section.title)];
  const wentAsTitled = holder.heading === holder.title;
  if (!wentAsTitled && (!name || spaced(name) === spaced(old))) return [];
  const title = wentAsTitled || !old ? section.title : holder.title.replace(old, () => name);
  if (title === now) return [];
  const caution = now === holder.title ? undefined : "You have renamed this chapter since the export.";
  return [
    proposal("heading", now, { before: line(now), after: line(title), caution, renamed: { id: holder.id, title } }),
  ];
}

/** The copy's new scenes and chapters, but for those that the project already has. */
export function additions(pairing: Pairing): Map<Piece, Proposal> {
  const keyOf = (prose: Prose) => wordsIn(plainText(prose)).join(" ");
  const known = new Set(pairing.scenes.map(({ prose }) => keyOf(prose)));
  const isNew = ({ passage, places }: Piece) => places.length === 0 && !known.has(keyOf(passage.prose));
  const firstIn = (pieces: Piece[]) => pieces.map(({ places }) => pairing.sceneAt(places[0])).find(Boolean);
  const sceneOf = ({ passage: { prose, comments } }: Piece) =>
    ({
      kind: "scene",
      title: openingOf(prose, 5),
      prose,
      comments: pairing.commentsIn(prose, comments),
    }) satisfies NewItem;
  const opening = firstIn(pairing.divisions.flatMap(({ pieces }) => pieces)) ?? pairing.scenes[0];
  const found = new Map<Piece, Proposal>();
  let last: PlacedScene | undefined;

  for (const { section, pieces } of pairing.divisions) {
    const neighbour = last ?? opening;
    if (!neighbour) break;
    if (section.kind === "chapter" && section.title && pieces[0] && pieces.every(isNew)) {
      const children = pieces.map(sceneOf);
      const { holder } = neighbour;
      const place: Place = {
        relation: last ? "after" : "before",
        id: holder.kind === "chapter" ? holder.id : neighbour.id,
      };
      const added = { place, item: { kind: "chapter", title: section.title, children } satisfies NewItem };
      const after = joined(children.map(({ prose }) => prose));
      found.set(
        pieces[0],
        proposal("new-chapter", section.title, {
          after,
          comments: children.flatMap(({ comments }) => comments),
          added,
        }),
      );
      continue;
    }
    // A new scene that opens a chapter goes before that chapter's first, and not after the last chapter's end.
    let next = section.title || !last ? (firstIn(pieces) ?? (last ? undefined : opening)) : undefined;
    for (const piece of pieces) {
      const scene = pairing.sceneAt(piece.places.at(-1), -1);
      if (scene) [last, next] = [scene, undefined];
      if (!isNew(piece)) continue;
      const { id, holder, title } = next ?? last!;
      const item = sceneOf(piece);
      const added = { place: { relation: next ? "before" : "after", id } satisfies Place, item };
      const where = `${next ? "Before" : "After"} ${placeOf(holder.title, title)}`;
      found.set(piece, proposal("new-scene", where, { after: item.prose, comments: item.comments, added }));
    }
  }
  return found;
}

/**
 * What was sent and is not in the copy, by the place of its first scene. A copy that has under half of the chapters is
 * taken to say nothing of the others, whose scenes are counted as `absent`.
 */
export function cuts(pairing: Pairing): { found: Map<number, Proposal>; absent: number } {
  const { sent, texts, spots, byId } = pairing;
  const holders = [...groupBy(sent.scenes.keys(), (place) => sent.scenes[place]!.holder.id).values()];
  const isHeld = (places: number[]) => places.some((place) => texts.has(place));
  const isExcerpt = 2 * holders.filter(isHeld).length < holders.length;
  const [first, last] = [holders.findIndex(isHeld), holders.findLastIndex(isHeld)];
  const found = new Map<number, Proposal>();
  let absent = 0;

  function cut(kind: "cut-scene" | "cut-chapter", places: number[], caution?: string): void {
    const scenes = places.flatMap((place) => byId.get(sent.scenes[place]!.id) ?? []);
    const [scene] = scenes;
    if (!scene) return;
    const isAsSent = (place: number) => {
      const { id, prose } = sent.scenes[place]!;
      const now = byId.get(id)?.prose.filter(isWritten);
      return now ? isAlike(bare(prose), bare(now)) : spots[place]!.length === 0;
    };
    // A chapter that holds something else too, such as a note, stays to hold it.
    const { holder } = scene;
    const isWhole =
      kind === "cut-chapter" && scenes.length === holder.size && scenes.every((each) => each.holder.id === holder.id);
    found.set(
      places[0]!,
      proposal(kind, kind === "cut-scene" ? placeOf(holder.title, scene.title) : holder.title, {
        before: joined(scenes.map(({ prose }) => prose)),
        caution: places.every(isAsSent) ? caution : WRITTEN_IN,
        cut: isWhole ? [holder.id] : scenes.map(({ id }) => id),
      }),
    );
  }

  for (const [at, places] of holders.entries()) {
    const missing = places.filter((place) => !texts.has(place));
    const caution = at < first || at > last ? AT_AN_END : undefined;
    if (!isHeld(places) && isExcerpt) absent += places.length;
    else if (!isHeld(places) && sent.scenes[places[0]!]!.holder.kind === "chapter") cut("cut-chapter", places, caution);
    else for (const place of missing) cut("cut-scene", [place], caution);
  }
  return { found, absent };
}
