import type { GraphInput } from "../../../shared/calls/story";
import { best, grouped } from "../../../shared/lists";
import type { Job } from "../../../shared/rpc";
import type { GraphLink, GraphNode, StoryGraph } from "../../../shared/story";
import { add } from "../book";
import type { Resources } from "../resources";
import { readBook } from "./book";
import { trackGoals } from "./goals";
import { goalLinks, inferredLinks, statedLinks } from "./links";

const SHOWN = { stated: 13, goals: 3, between: 2 };

const touches = ({ from, to }: GraphLink, id: string) => from === id || to === id;

/** Of several links between two nodes, the one to show: a tie before a deed, and what the narrator says is so before the rest. */
const worth = ({ label, status, claimedBy }: GraphLink) =>
  Number(label.endsWith(" of")) + 2 * Number(status === "true") + 2 * Number(!claimedBy);

/** The links around one entity: one to each of those that it has most to do with, and a few among and beyond those. */
function nearest(links: GraphLink[], centre: string, degrees: Map<string, number>): GraphLink[] {
  function strongest(among: GraphLink[]): GraphLink[] {
    const pairs = grouped(among, ({ from, to }) => (from < to ? `${from}|${to}` : `${to}|${from}`));
    const busyness = ([link]: GraphLink[]) => degrees.get(link!.from)! + degrees.get(link!.to)!;
    return pairs.sort((a, b) => b.length - a.length || busyness(b) - busyness(a)).map((alike) => best(alike, worth)!);
  }
  const own = strongest(links.filter((link) => touches(link, centre))).slice(0, SHOWN.stated);
  const ring = new Set(own.flatMap(({ from, to }) => [from, to]));
  const reach = ({ from, to }: GraphLink) => Number(ring.has(from)) + Number(ring.has(to));
  const further = strongest(links.filter((link) => !touches(link, centre) && reach(link) > 0)).sort(
    (a, b) => reach(b) - reach(a),
  );
  return [...own, ...further].slice(0, SHOWN.stated + SHOWN.between);
}

export async function storyGraph(resources: Resources, input: GraphInput, { signal }: Job): Promise<StoryGraph> {
  const book = await readBook(resources, input, { signal });
  const stated = statedLinks(book);
  const degrees = new Map<string, number>();
  for (const { from, to } of stated) for (const id of [from, to]) add(degrees, id);

  const entities = book.cast.members
    .filter(({ id, isNamed, entry }) => degrees.has(id) || isNamed || entry)
    .map(({ id, name, kind }) => ({ id, name, kind, facts: degrees.get(id) ?? 0 }))
    .sort((a, b) => b.facts - a.facts);
  const nodes = new Map<string, GraphNode>(entities.map(({ id, name, kind }) => [id, { id, name, kind }]));
  const centre = nodes.has(input.centre ?? "") ? input.centre! : (entities[0]?.id ?? null);

  const hidden = new Set<string | undefined>(input.hide);
  const isShown = ({ kind, status, from, to }: GraphLink) =>
    !hidden.has(kind) &&
    !hidden.has(status) &&
    [from, to].every((id) => id === centre || !hidden.has(nodes.get(id)?.kind));
  const goals = goalLinks(book, await trackGoals(resources, book, input.goals, signal), nodes);
  const around = (id: string) => [
    ...nearest(hidden.size > 0 ? stated.filter(isShown) : stated, id, degrees),
    ...goals.filter((link) => touches(link, id) && isShown(link)).slice(0, SHOWN.goals),
  ];
  const told = centre === null ? [] : around(centre);
  const inferred = hidden.has("inferred") ? [] : await inferredLinks(book, await resources.mirror(), told, nodes);
  const links = [...(input.whole ? [...stated, ...goals].filter(isShown) : told), ...inferred];
  const linked = new Set(links.flatMap(({ from, to }) => [from, to]));
  return {
    entities,
    centre,
    nodes: [...nodes.values()].filter(({ id }) => id === centre || linked.has(id)),
    links,
    totalLinks: stated.length + goals.length + inferred.length,
    scenes: book.scenes.map(({ id, world }) => ({ id, sentences: world.length })),
  };
}
