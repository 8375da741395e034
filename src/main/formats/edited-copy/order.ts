/** The chapters and scenes that the copy has in another order. */
import { diffArrays } from "diff";
import { distinct, groupBy } from "../../../shared/lists";
import { placeOf } from "../project/compile";
import type { Pairing } from "./pairing";
import { type Place, type Proposal, proposal } from "./revision";

/** The fewest moves that give a list this order, from the one that it had. The list need not have held them all. */
function movesTo(order: string[], old: string[]): { id: string; place?: Place }[] {
  const staying = new Set(
    diffArrays(old, order).flatMap(({ added, removed, value }) => (added || removed ? [] : value)),
  );
  const first = order.find((id) => staying.has(id));
  return order.flatMap((id, at) => {
    if (staying.has(id)) return [];
    const place: Place | undefined =
      at > 0 ? { relation: "after", id: order[at - 1]! } : first ? { relation: "before", id: first } : undefined;
    return { id, place };
  });
}

const isInOrder = (order: string[], now: string[]) => now.filter((id) => order.includes(id)).join() === order.join();

export function moves(pairing: Pairing): Proposal[] {
  const { sent, scenes, byId } = pairing;
  const placed = pairing.divisions.flatMap(({ holder, pieces }) =>
    pieces.flatMap(({ places }) =>
      places.map((place) => {
        const scene = sent.scenes[place]!;
        // A scene that is in no chapter goes out under the heading of the chapter before it.
        return { id: scene.id, holder: scene.holder.kind === "chapter" ? (holder ?? scene.holder) : scene.holder };
      }),
    ),
  );
  const holders = new Map(scenes.map(({ holder }) => [holder.id, holder]));
  const present = distinct(placed, ({ id }) => id).filter(({ id, holder }) => byId.has(id) && holders.has(holder.id));
  const byHolder = groupBy(present, ({ holder }) => holder.id);
  const nameOf = (id: string) => holders.get(id)?.title ?? byId.get(id)?.title;
  const said = ({ relation, id }: Place) => `${relation} “${nameOf(id) || "Untitled"}”`;

  const chapters = [...byHolder.keys()].filter((id) => holders.get(id)!.kind === "chapter");
  const sentChapters = [...new Set(sent.scenes.map(({ holder }) => holder.id))];
  const chapterMoves = isInOrder(chapters, [...holders.keys()]) ? [] : movesTo(chapters, sentChapters);

  const sceneMoves = [...byHolder].flatMap(([holder, group]) => {
    const order = group.map(({ id }) => id);
    const idsIn = (list: { id: string; holder: { id: string } }[]) =>
      list.flatMap((each) => (each.holder.id === holder ? each.id : []));
    if (isInOrder(order, idsIn(scenes))) return [];
    return movesTo(order, idsIn(sent.scenes)).map(({ id, place }) => ({
      id,
      place: place ?? ({ relation: "into", id: holder } satisfies Place),
    }));
  });

  return [...chapterMoves, ...sceneMoves].flatMap(({ id, place }) => {
    if (!place) return [];
    const scene = byId.get(id);
    const name = scene ? placeOf(scene.holder.title, scene.title) : holders.get(id)!.title;
    return proposal("move", name, { to: said(place), moved: { id, place } });
  });
}
