import type { BookGraph } from "../../../shared/book";
import type { GraphInput } from "../../../shared/calls/story";
import { best } from "../../../shared/lists";
import type { Job } from "../../../shared/rpc";
import type { GraphLink, GraphNode } from "../../../shared/story";
import { type Link, linksIn, type Pair } from "../bible";
import { type Member, strikeOf } from "../book";
import type { Resources } from "../resources";
import { readBook } from "./book";
import { trackGoals } from "./goals";
import { goalLinks, inferredLinks, statedLink } from "./links";

const SHOWN = { stated: 13, goals: 3, between: 2 };

/** Of several links between two nodes, the one to show: a tie before a deed, and what the narrator says is so before the rest. */
const worth = ({ fact, status, claimedBy }: Link) =>
  Number(fact?.stated.kind === "kin") +
  2 * Number(status === "true") +
  2 * Number(fact ? fact.stated.source.kind === "narrator" : !claimedBy);

/** The links around one member: one to each of those that it has most to do with, and a few among and beyond those. */
function nearest(pairs: Pair[], centre: Member | undefined, degrees: Map<Member, number>): Link[] {
  const busyness = ({ one, other }: Pair) => degrees.get(one)! + degrees.get(other)!;
  const byStrength = (a: Pair, b: Pair) => b.links.length - a.links.length || busyness(b) - busyness(a);
  const isOwn = ({ one, other }: Pair) => one === centre || other === centre;
  const own = pairs.filter(isOwn).sort(byStrength).slice(0, SHOWN.stated);
  const ring = new Set(own.flatMap(({ one, other }) => [one, other]));
  const reach = ({ one, other }: Pair) => Number(ring.has(one)) + Number(ring.has(other));
  const shown = [...own];
  for (const ends of [2, 1]) {
    if (shown.length < SHOWN.stated + SHOWN.between)
      shown.push(
        ...pairs
          .filter((pair) => !isOwn(pair) && reach(pair) === ends)
          .sort(byStrength)
          .slice(0, SHOWN.stated + SHOWN.between - shown.length),
      );
  }
  return shown.map(({ links }) => best(links, worth)!);
}

export async function storyGraph(resources: Resources, input: GraphInput, { signal }: Job): Promise<BookGraph> {
  const book = await readBook(resources, input, { signal });
  const { all, pairs, degrees } = linksIn(book);
  const entities = book.cast.members
    .filter((member) => degrees.has(member) || member.isNamed || member.entry)
    .map((member) => ({ id: member.id, name: member.name, kind: member.kind, facts: degrees.get(member) ?? 0 }))
    .sort((a, b) => b.facts - a.facts);
  const nodes = new Map<string, GraphNode>(entities.map(({ id, name, kind }) => [id, { id, name, kind }]));
  const centre = nodes.has(input.centre ?? "") ? input.centre! : (entities[0]?.id ?? null);

  const hidden = new Set<string | undefined>(input.hide);
  const isShown = (kind: GraphLink["kind"], status: GraphLink["status"], ...ends: string[]) =>
    !hidden.has(kind) && !hidden.has(status) && ends.every((id) => id === centre || !hidden.has(nodes.get(id)?.kind));
  const isStatedShown = ({ status, from, to }: Link) => isShown("stated", status, from.id, to.id);
  const shownPairs = () =>
    pairs.map((pair) => ({ ...pair, links: pair.links.filter(isStatedShown) })).filter(({ links }) => links.length > 0);
  const goals = goalLinks(book, await trackGoals(resources, book, input.goals, signal), nodes);
  const shownGoals = goals.filter(({ kind, status, from, to }) => isShown(kind, status, from, to));

  const near = nearest(hidden.size > 0 ? shownPairs() : pairs, book.cast.withId(centre ?? ""), degrees);
  const told = [
    ...near.map((link) => statedLink(book, link)),
    ...shownGoals.filter(({ from, to }) => from === centre || to === centre).slice(0, SHOWN.goals),
  ];
  const inferred = hidden.has("inferred") ? [] : await inferredLinks(book, await resources.mirror(), told, nodes);
  const whole = () => [...all.filter(isStatedShown).map((link) => statedLink(book, link)), ...shownGoals];
  const links = [...(input.whole ? whole() : told), ...inferred];
  const linked = new Set(links.flatMap(({ from, to }) => [from, to]));
  const strikesOf = ({ tellings }: Link) => tellings.map(({ scene, statement }) => strikeOf(scene, statement));
  return {
    entities,
    centre,
    nodes: [...nodes.values()].filter(({ id }) => id === centre || linked.has(id)),
    links,
    totalLinks: all.length + goals.length + inferred.length,
    scenes: book.scenes.map(({ id, length }) => ({ id, sentences: length })),
    strikes: input.whole
      ? undefined
      : Object.fromEntries(near.map((link, index) => [told[index]!.id, strikesOf(link)])),
  };
}
