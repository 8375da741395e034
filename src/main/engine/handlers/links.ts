/** The links of the graph, of each kind. */
import { distinct } from "../../../shared/lists";
import type { GraphLink, GraphNode } from "../../../shared/story";
import { endsIn, type Link } from "../bible";
import type { Book, Member } from "../book";
import { expand, type Inference, type Mirror } from "../commonsense";
import type { Progress } from "../goals";
import { type Entity, type Fact, factsOf, NARRATOR } from "../reader";

const MOST_INFERRED = 4;
const CONSIDERED = 24;
/** In sentences. */
const SHORT_STORY = 400;
/** In a longer one, two things go together if they are a sentence apart at most in this share of the first one's scenes. */
const OFTEN_TOGETHER = 0.4;

const labelOf = ({ relation, object }: Fact) => `${relation} ${object?.preposition ?? ""}`.trim();

export function statedLink(book: Book, { from, label, to, status, fact, claimedBy, tellings }: Link): GraphLink {
  const { scene, statement } = tellings[0]!;
  return {
    id: `${from.id}|${label}|${to.id}|${status}`,
    from: from.id,
    to: to.id,
    label,
    kind: "stated",
    status,
    sentence: scene.first + statement.sentence,
    evidence: scene.evidenceAt(statement.sentence),
    source: null,
    fact: statement.key,
    until: fact && endsIn(book).get(fact),
    claimedBy: (fact ? book.claimantOf(fact) : claimedBy) ?? undefined,
  };
}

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

/**
 * Commonsense knows nothing of a story's time and place, so an inference must lead to something that the story has with
 * the thing. A short story has little, and is also offered what the dictionary says, which does not date.
 */
function fitting(book: Book, thing: Member, inferences: Inference[]): Inference | undefined {
  const sentencesOf = (member: Member | undefined, place: number) =>
    member?.appearances.get(place)?.flatMap(({ sentences }) => sentences) ?? [];
  const isShort = book.length <= SHORT_STORY;
  function isBeside({ concept }: Inference): boolean {
    const meetings = [...thing.appearances.keys()].filter((place) => {
      const others = [concept, `${concept}+`].map((key) => book.cast.of(place, key)).filter((one) => one !== thing);
      const own = new Set(sentencesOf(thing, place).flatMap((sentence) => [sentence - 1, sentence, sentence + 1]));
      return others.flatMap((one) => sentencesOf(one, place)).some((sentence) => isShort || own.has(sentence));
    });
    return meetings.length >= (isShort ? 1 : Math.max(1, OFTEN_TOGETHER * thing.appearances.size));
  }
  // WordNet's phrases are mostly technical: a bee is a "hymenopterous insect".
  const isDefinition = ({ concept, source }: Inference) => source === "WordNet" && !concept.includes(" ");
  return inferences.find(isBeside) ?? (isShort ? inferences.find(isDefinition) : undefined);
}

/** The most telling inference that fits the story, from each of a few things in view. */
export async function inferredLinks(book: Book, mirror: Mirror, shown: GraphLink[], nodes: Map<string, GraphNode>) {
  const links: GraphLink[] = [];
  for (const { to: from, sentence } of distinct(shown, ({ to }) => to)) {
    const thing = book.cast.withId(from);
    if (links.length === MOST_INFERRED) break;
    if (!thing || thing.isNamed || thing.kind === "character") continue;
    const inference = fitting(book, thing, await expand(mirror, thing.noun, CONSIDERED));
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
