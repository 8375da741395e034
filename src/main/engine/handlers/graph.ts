import type { BookGraph } from "../../../shared/book";
import type { GraphInput } from "../../../shared/calls/story";
import { best, sum } from "../../../shared/lists";
import type { Job } from "../../../shared/rpc";
import type { GraphLink, GraphNode } from "../../../shared/story";
import { joins, type Link, linksOf, notableOf, type Pair, pairsIn, SPEAKING, tiesOf } from "../bible";
import { type Member, strikeOf } from "../book";
import type { Resources } from "../resources";
import { readBook } from "./book";
import { trackGoals } from "./goals";
import { goalLinks, inferredLinks, statedLink } from "./links";

const SHOWN = { ties: 8, stated: 13, goals: 3, between: 2 };

/** Of several links between two nodes, the one to show: a tie before a deed, and what the narrator says is so before the rest. */
const worth = ({ fact, label, status, claimedBy, tellings }: Link) =>
  3 * Number(fact?.stated.kind === "kin") +
  4 * Number(status === "true") +
  2 * Number(fact ? fact.stated.source.kind === "narrator" : !claimedBy) +
  Number(label !== SPEAKING) -
  1 / (1 + tellings.length);

/** The pairs around one member: its ties as its page has them, then what it has most to do with, and a few beyond. */
function nearest(
  pairs: Pair[],
  centre: Member | undefined,
  ties: string[],
  strength: (pair: Pair) => number,
  degrees: Map<Member, number>,
): Pair[] {
  const busyness = ({ one, other }: Pair) => degrees.get(one)! + degrees.get(other)!;
  const strongest = (some: Pair[]) =>
    some
      .map((pair) => ({ pair, links: strength(pair), busy: busyness(pair) }))
      .filter(({ links }) => links > 0)
      .sort((a, b) => b.links - a.links || b.busy - a.busy)
      .map(({ pair }) => pair);
  const isOwn = ({ one, other }: Pair) => one === centre || other === centre;
  const own = strongest(pairs.filter(isOwn));
  const tied = ties.flatMap((id) => own.find(({ one, other }) => one.id === id || other.id === id) ?? []);
  const shown = [...new Set([...tied.slice(0, SHOWN.ties), ...own])].slice(0, SHOWN.stated);
  const ring = new Set(shown.flatMap(({ one, other }) => [one, other]));
  const most = SHOWN.stated + SHOWN.between;
  for (const ends of [2, 1]) {
    const reaches = (pair: Pair) => !isOwn(pair) && Number(ring.has(pair.one)) + Number(ring.has(pair.other)) === ends;
    if (shown.length < most) shown.push(...strongest(pairs.filter(reaches)).slice(0, most - shown.length));
  }
  return shown;
}

export async function storyGraph(resources: Resources, input: GraphInput, { signal }: Job): Promise<BookGraph> {
  const book = await readBook(resources, input, { signal });
  const { pairs, degrees } = pairsIn(book);
  const entities = book.cast.members
    .filter((member) => degrees.has(member) || member.isNamed || member.entry || member.id === input.centre)
    .map((member) => ({ id: member.id, name: member.name, kind: member.kind, facts: degrees.get(member) ?? 0 }))
    .sort((a, b) => b.facts - a.facts);
  const nodes = new Map<string, GraphNode>(entities.map(({ id, name, kind }) => [id, { id, name, kind }]));
  const centre = nodes.has(input.centre ?? "") ? input.centre! : (entities[0]?.id ?? null);

  const hidden = new Set<string | undefined>(input.hide);
  const isShown = (kind: GraphLink["kind"], status: GraphLink["status"] | undefined, ...ends: string[]) =>
    !hidden.has(kind) && !hidden.has(status) && ends.every((id) => id === centre || !hidden.has(nodes.get(id)?.kind));
  const isStatedShown = ({ status, from, to }: Link) => isShown("stated", status, from.id, to.id);
  const statuses = (["true", "negated", "unreal"] as const).filter((status) => !hidden.has(status));
  const strength = ({ one, other, counts }: Pair) =>
    isShown("stated", undefined, one.id, other.id) ? sum(statuses.map((status) => counts[status])) : 0;
  const goals = goalLinks(book, await trackGoals(resources, book, input.goals, signal), nodes);
  const shownGoals = goals.filter(({ kind, status, from, to }) => isShown(kind, status, from, to));

  const member = book.cast.withId(centre ?? "");
  const ties = member ? tiesOf(book, member, notableOf(book, member), Infinity).map(({ id }) => id) : [];
  const nearPairs = nearest(pairs, member, ties, strength, degrees);
  const between = linksOf(book, nearPairs).filter(isStatedShown);
  const near = nearPairs.map((pair) =>
    best(
      between.filter(({ from, to }) => joins(pair, from, to)),
      worth,
    )!,
  );
  const told = [
    ...near.map((link) => statedLink(book, link)),
    ...shownGoals.filter(({ from, to }) => from === centre || to === centre).slice(0, SHOWN.goals),
  ];
  const inferred = hidden.has("inferred") ? [] : await inferredLinks(book, await resources.mirror(), told, nodes);
  const whole = () => [
    ...linksOf(book)
      .filter(isStatedShown)
      .map((link) => statedLink(book, link)),
    ...shownGoals,
  ];
  const links = [...(input.whole ? whole() : told), ...inferred];
  const linked = new Set(links.flatMap(({ from, to }) => [from, to]));
  const strikesOf = ({ tellings }: Link) => tellings.map(({ scene, statement }) => strikeOf(scene, statement));
  return {
    entities,
    centre,
    nodes: [...nodes.values()].filter(({ id }) => id === centre || linked.has(id)),
    links,
    totalLinks: sum(degrees.values()) / 2 + goals.length + inferred.length,
    scenes: book.scenes.map(({ id, length }) => ({ id, sentences: length })),
    strikes: input.whole
      ? undefined
      : Object.fromEntries(near.map((link, index) => [told[index]!.id, strikesOf(link)])),
  };
}
