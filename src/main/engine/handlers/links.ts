/** The links of the graph, of each kind. */
import { distinct } from "../../../shared/lists";
import type { GraphLink, GraphNode } from "../../../shared/story";
import { endsIn, keyOfDeed, notableIn } from "../bible";
import { type Book, evidenceOf, isStruck, keyOfTrait, type Member, numberOf, remembered } from "../book";
import { expand, type Inference, type Mirror } from "../commonsense";
import type { Progress } from "../goals";
import { type Entity, type Fact, factsOf, NARRATOR, type World } from "../reader";

const MOST_INFERRED = 4;

const labelOf = ({ relation, object }: Fact) => `${relation} ${object?.preposition ?? ""}`.trim();

const factsIn = remembered((world: World) =>
  world.sentences().flatMap((sentence) => {
    const facts = sentence.events.flatMap(factsOf).filter(({ subject, object }) => subject?.entity && object?.entity);
    return facts.map((fact) => ({ sentence, fact, label: labelOf(fact), key: keyOfDeed(fact.event) }));
  }),
);

/** Kinship and belongings, which hold over a range of the story, and then every fact that joins two members. */
export const statedLinks = remembered((book: Book): GraphLink[] => {
  const parts = new Set(book.cast.members.filter((member) => book.isBodyPart(member)));
  const links = new Map<string, GraphLink>();
  function link(
    from: Member | undefined,
    label: string,
    to: Member | undefined,
    status: GraphLink["status"],
    rest: () => Partial<GraphLink>,
  ) {
    if (!from || !to || from === to || parts.has(from) || parts.has(to)) return;
    const id = `${from.id}|${label}|${to.id}|${status}`;
    if (!links.has(id))
      links.set(id, {
        id,
        from: from.id,
        to: to.id,
        label,
        kind: "stated",
        status,
        sentence: 0,
        evidence: null,
        source: null,
        ...rest(),
      });
  }

  for (const held of notableIn(book)) {
    const { trait, holder, other, claimedBy } = held;
    const label = trait.aspect.endsWith("kin") ? `${trait.value} of` : trait.value === "owns" ? "have" : undefined;
    if (!label || isStruck(held)) continue;
    const [until, fact] = [endsIn(book).get(held), keyOfTrait(trait)];
    link(holder, label, other, "true", () => ({
      sentence: numberOf(held),
      evidence: evidenceOf(held),
      fact,
      until,
      claimedBy: claimedBy ?? undefined,
    }));
  }
  for (const scene of book.scenes) {
    for (const { sentence, fact, label, key } of factsIn(scene.world)) {
      const [from, line] = [book.who(scene, fact.subject?.entity), { scene, sentence }];
      if (from?.entry?.struck.includes(key)) continue;
      const rest = () => ({
        sentence: numberOf(line),
        evidence: evidenceOf(line),
        fact: key,
        claimedBy: fact.event.claimedBy ?? undefined,
      });
      link(from, label, book.who(scene, fact.object?.entity), scene.mode === "dream" ? "unreal" : fact.status, rest);
    }
  }
  return [...links.values()];
});

/** The unmet goals as links. Whatever they name that the story has not is added to `nodes`. */
export function goalLinks(book: Book, progress: Progress[], nodes: Map<string, GraphNode>): GraphLink[] {
  function nodeFor(wanted: Entity): string {
    const isIt = ({ id, isNamed }: Member) => !isNamed && (id === wanted.key || id.endsWith(` ${wanted.key}`));
    const narrator = wanted.id === NARRATOR.id ? book.cast.narrators.findLast(Boolean) : undefined;
    const member =
      narrator ?? book.cast.named(wanted.name) ?? (wanted.named ? undefined : book.cast.members.find(isIt));
    const { id, name } = member ?? { id: wanted.key, name: wanted.name };
    if (!nodes.has(id)) nodes.set(id, { id, name, kind: member?.kind ?? "concept" });
    return id;
  }
  return progress.flatMap(({ goal, pending }) =>
    (goal.isForbidden ? [] : pending).flatMap(factsOf).flatMap((fact, index): GraphLink[] => {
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
export async function inferredLinks(book: Book, mirror: Mirror, shown: GraphLink[], nodes: Map<string, GraphNode>) {
  const links: GraphLink[] = [];
  for (const { to: from, sentence } of distinct(shown, ({ to }) => to)) {
    const thing = book.cast.withId(from);
    if (links.length === MOST_INFERRED) break;
    if (!thing || thing.isNamed || thing.kind === "character") continue;
    // WordNet's phrases are mostly technical: a bee is a "hymenopterous insect".
    const isPlain = ({ concept, source }: Inference) => source !== "WordNet" || !concept.includes(" ");
    const inference = (await expand(mirror, thing.noun)).find(isPlain);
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
