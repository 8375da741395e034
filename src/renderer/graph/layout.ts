import {
  forceCollide,
  forceLink,
  forceManyBody,
  forceRadial,
  forceSimulation,
  type SimulationNodeDatum,
} from "d3-force";
import type { GraphLink, StoryGraph } from "../../shared/story";

export interface Point {
  x: number;
  y: number;
}

/** A node's point, how many links it is from the centre, and in which direction. */
type Place = Point & { depth: number; angle: number };

const RING = 210;
/** How far a label may slide along its line, as shares of the length. */
const SLIDES = [0, 0.06, -0.06, 0.12, -0.12, 0.18, -0.18, 0.24, -0.24, -0.3, 0.3];
const OUTER_RING = 130;
/** Room for the names at the edges, in pixels. */
const MARGIN = { x: 84, y: 44 };
const MOST_STRETCH = { x: 1.5, y: 1.15 };

/** The nodes in the order of a walk out from the centre, with their depth, so that neighbours start side by side. */
function walk({ nodes, links, centre }: StoryGraph): Map<string, number> {
  const neighbours = (id: string) => links.flatMap(({ from, to }) => (from === id ? [to] : to === id ? [from] : []));
  const depths = new Map(centre ? [[centre, 0]] : []);
  for (const [id, depth] of depths) for (const next of neighbours(id)) depths.set(next, depths.get(next) ?? depth + 1);

  const ordered = new Map<string, number>();
  function visit(id: string): void {
    if (ordered.has(id)) return;
    ordered.set(id, depths.get(id) ?? 2);
    if (id !== centre) neighbours(id).forEach(visit);
  }
  if (centre) visit(centre);
  for (const { id } of nodes) visit(id);
  return ordered;
}

/** Places every node once, the same way each time, so that none moves as links are shown and hidden. */
export function layOut(graph: StoryGraph): Map<string, Place> {
  const radius = (depth: number) => depth && RING + (depth - 1) * OUTER_RING;
  const order = [...walk(graph)];
  const bodies = order.map(([id, depth], index): SimulationNodeDatum & { id: string; depth: number } => {
    const angle = (2 * Math.PI * index) / Math.max(1, order.length - 1);
    const place = { x: radius(depth) * Math.cos(angle), y: radius(depth) * Math.sin(angle) };
    return { id, depth, ...place, ...(depth === 0 && { fx: 0, fy: 0 }) };
  });
  const springs = graph.links
    .filter(({ from, to }) => from !== to && from !== graph.centre && to !== graph.centre)
    .map(({ from, to }) => ({ source: from, target: to }));
  forceSimulation(bodies)
    .force("rings", forceRadial<(typeof bodies)[number]>(({ depth }) => radius(depth)).strength(0.6))
    .force(
      "links",
      forceLink<(typeof bodies)[number], (typeof springs)[number]>(springs)
        .id(({ id }) => id)
        .distance(150),
    )
    .force("spread", forceManyBody().strength(-700))
    .force("room", forceCollide(46))
    .stop()
    .tick(240);
  return new Map(bodies.map(({ id, depth, x = 0, y = 0 }) => [id, { x, y, depth, angle: Math.atan2(y, x) }]));
}

/** Fits the places to a drawing of this size. Only the distances change, so words stay as large as anywhere else. */
export function fit(places: Map<string, Place>, size: Point): Map<string, Place> {
  function scale(axis: "x" | "y") {
    const all = [...places.values()].map((place) => place[axis]);
    const [least, most] = [Math.min(...all), Math.max(...all)];
    const stretch = Math.min(MOST_STRETCH[axis], (size[axis] - 2 * MARGIN[axis]) / (most - least || 1));
    return (value: number) => size[axis] / 2 + (value - (least + most) / 2) * stretch;
  }
  const [toX, toY] = [scale("x"), scale("y")];
  return new Map([...places].map(([id, place]) => [id, { ...place, x: toX(place.x), y: toY(place.y) }]));
}

/** Spokes crowd at the centre, so their labels stand further out, at two distances in turn. */
function outward(end: Place, places: Map<string, Place>): number {
  const spokesBefore = [...places.values()].filter(({ depth, angle }) => depth === 1 && angle < end.angle);
  return spokesBefore.length % 2 ? 0.7 : 0.55;
}

/** A link's line, its arrowhead and the places for its label, the best first. Links between the same two nodes bow apart. */
export function route(link: GraphLink, links: GraphLink[], places: Map<string, Place>) {
  const [from, to] = [places.get(link.from)!, places.get(link.to)!];
  const ends = ({ from, to }: GraphLink) => [from, to].sort().join(" ");
  const twins = links.filter((other) => ends(other) === ends(link));
  const place = twins.indexOf(link);
  if (link.from === link.to)
    return { path: "", arrow: "", spots: [30, 50, 70].map((down) => ({ x: from.x, y: from.y + down })) };

  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const way = link.from < link.to ? 1 : -1;
  const across = { x: (way * (from.y - to.y)) / length, y: (way * (to.x - from.x)) / length };
  // Labels are wide, so upright twins need more room between them than level ones.
  const bow = (place - (twins.length - 1) / 2) * (24 + 30 * Math.abs(across.x));
  const bend = { x: (from.x + to.x) / 2 + 2 * across.x * bow, y: (from.y + to.y) / 2 + 2 * across.y * bow };
  const usual = from.depth === 0 ? outward(to, places) : to.depth === 0 ? 1 - outward(from, places) : 0.5;
  const along = (t: number, axis: "x" | "y") =>
    (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * bend[axis] + t ** 2 * to[axis];
  const spots = SLIDES.map((slide) => usual + slide)
    .filter((t) => t > 0.15 && t < 0.85)
    .map((t) => ({ x: along(t, "x"), y: along(t, "y") }));
  const short = ({ x, y }: Point, by: number, turn = 0) => {
    const angle = Math.atan2(bend.y - y, bend.x - x) + turn;
    return `${x + by * Math.cos(angle)} ${y + by * Math.sin(angle)}`;
  };
  const arrow = `M${short(to, 26, 0.15)}L${short(to, 20)}L${short(to, 26, -0.15)}`;
  return { path: `M${short(from, 20)}Q${bend.x} ${bend.y} ${short(to, 20)}`, arrow, spots };
}
