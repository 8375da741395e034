import type { StoryInput } from "../../../shared/calls/story";
import { distinct } from "../../../shared/lists";
import type { Job } from "../../../shared/rpc";
import type { GraphLink, GraphNode, StoryGraph } from "../../../shared/story";
import { expand, type Inference, type Mirror } from "../commonsense";
import type { Progress } from "../goals";
import type { Parts } from "../parts";
import { castOf, type Entity, type Fact, factsOf, isListed, sameName } from "../reader";
import { placesIn, readScenes, type Scene, trackGoals } from "./story";

const SHOWN = { stated: 13, goals: 3, inferred: 4, between: 2 };

type Cast = Map<string, Entity>;

/** Two people's fathers must not look like one. */
const nameOf = ({ name, kind, named, owner }: Entity) =>
  kind === "character" && !named && owner?.named ? `${owner.name}’s ${name}` : name;
const labelOf = ({ relation, object }: Fact) => `${relation} ${object?.preposition ?? ""}`.trim();
const touches = ({ from, to }: GraphLink, id: string) => from === id || to === id;

function statedLinks(scenes: Scene[], cast: Cast): GraphLink[] {
  const placeOf = placesIn(scenes);
  const links = scenes
    .flatMap(({ world }) => world.sentences())
    .flatMap((sentence) =>
      sentence.events.flatMap(factsOf).flatMap((fact): GraphLink[] => {
        const [from, to] = [fact.subject, fact.object].map((one) => cast.get(one?.entity?.id ?? ""));
        if (!from || !to || from === to || !isListed(from) || !isListed(to)) return [];
        const [label, { evidence, number }] = [labelOf(fact), placeOf(sentence)];
        const { status } = fact;
        const id = [from.id, label, to.id, status].join("|");
        return [
          { id, from: from.id, to: to.id, label, kind: "stated", status, sentence: number, evidence, source: null },
        ];
      }),
    );
  return distinct(links, ({ id }) => id);
}

/** The unmet goals as links. Whatever they name that the story has not is added to `nodes`. */
function goalLinks(progress: Progress[], cast: Cast, nodes: Map<string, GraphNode>): GraphLink[] {
  function nodeFor(wanted: Entity): string {
    const isIt = (one: Entity) =>
      wanted.named ? one.named && sameName(one, wanted) : one.words.includes(wanted.words.at(-1)!);
    const { id, name } = cast.get(wanted.id) ?? [...cast.values()].find(isIt) ?? wanted;
    if (!nodes.has(id)) nodes.set(id, { id, name, kind: "concept" });
    return id;
  }
  return progress.flatMap(({ goal, pending }) =>
    pending.flatMap(factsOf).flatMap((fact, index): GraphLink[] => {
      if (!fact.subject?.entity || !fact.object?.entity) return [];
      const ends = { from: nodeFor(fact.subject.entity), to: nodeFor(fact.object.entity), label: labelOf(fact) };
      return [
        {
          id: `${goal.id}|${index}`,
          ...ends,
          kind: "goal",
          status: fact.status,
          sentence: 0,
          evidence: null,
          source: null,
        },
      ];
    }),
  );
}

/** The most telling inference from each of a few things in view. */
async function inferredLinks(mirror: Mirror, shown: GraphLink[], cast: Cast, nodes: Map<string, GraphNode>) {
  const links: GraphLink[] = [];
  for (const { to: from, sentence } of distinct(shown, ({ to }) => to)) {
    const thing = cast.get(from);
    if (!thing || thing.named || thing.kind === "character" || links.length === SHOWN.inferred) continue;
    // WordNet's phrases are mostly technical: a bee is a "hymenopterous insect".
    const isPlain = ({ concept, source }: Inference) => source !== "WordNet" || !concept.includes(" ");
    const inference = (await expand(mirror, thing.words.at(-1)!)).find(isPlain);
    if (!inference) continue;
    const { concept: to, relation: label, source } = inference;
    if (!nodes.has(to)) nodes.set(to, { id: to, name: to, kind: "concept" });
    links.push({
      id: [from, label, to].join("|"),
      from,
      to,
      label,
      kind: "inferred",
      status: "true",
      sentence,
      evidence: null,
      source,
    });
  }
  return links;
}

/** The links around one entity: one to each of its busiest neighbours, and a few among those. */
function nearest(links: GraphLink[], centre: string, degrees: Map<string, number>): GraphLink[] {
  const weight = ({ from, to, status }: GraphLink) =>
    (degrees.get(from)! + degrees.get(to)!) * (status === "true" ? 1 : 0.9);
  const ranked = distinct(
    [...links].sort((a, b) => weight(b) - weight(a)),
    ({ from, to }) => [from, to].sort().join("|"),
  );
  const own = ranked.filter((link) => touches(link, centre)).slice(0, SHOWN.stated);
  const ring = new Set(own.flatMap(({ from, to }) => [from, to]));
  const reach = ({ from, to }: GraphLink) => Number(ring.has(from)) + Number(ring.has(to));
  const further = ranked
    .filter((link) => !touches(link, centre) && reach(link) > 0)
    .sort((a, b) => reach(b) - reach(a));
  return [...own, ...further].slice(0, SHOWN.stated + SHOWN.between);
}

export async function storyGraph(parts: Parts, input: StoryInput & { centre?: string }, job: Job): Promise<StoryGraph> {
  const scenes = await readScenes(parts, input, job);
  const cast = castOf(scenes.map(({ world }) => world));
  const stated = statedLinks(scenes, cast);
  const degrees = new Map<string, number>();
  for (const id of stated.flatMap(({ from, to }) => [from, to])) degrees.set(id, (degrees.get(id) ?? 0) + 1);

  const entities = [...new Set(cast.values())]
    .filter(isListed)
    .filter(({ id, named }) => degrees.has(id) || named)
    .map((entity) => ({ id: entity.id, name: nameOf(entity), kind: entity.kind, facts: degrees.get(entity.id) ?? 0 }))
    .sort((a, b) => b.facts - a.facts);
  const nodes = new Map<string, GraphNode>(entities.map(({ id, name, kind }) => [id, { id, name, kind }]));
  const centre = nodes.has(input.centre ?? "") ? input.centre! : (entities[0]?.id ?? null);

  const goals = goalLinks(await trackGoals(parts, scenes, input, job.signal), cast, nodes);
  const told =
    centre === null
      ? []
      : [...nearest(stated, centre, degrees), ...goals.filter((link) => touches(link, centre)).slice(0, SHOWN.goals)];
  const inferred = await inferredLinks(await parts.mirror(), told, cast, nodes);
  const links = [...told, ...inferred];
  return {
    entities,
    centre,
    nodes: [...nodes.values()].filter(({ id }) => id === centre || links.some((link) => touches(link, id))),
    links,
    totalLinks: stated.length + goals.length + inferred.length,
    scenes: scenes.map(({ id, world }) => ({ id, sentences: world.length })),
  };
}
