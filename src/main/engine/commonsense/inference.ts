import { best } from "../../../shared/lists";
import type { PathStep } from "../../../shared/story";
import type { Mirror, Neighbour } from "./mirror";

/** The relations that say something about the world, in plain words: from the start, and from the end. */
const RELATIONS: Record<string, [forward: string, backward: string]> = {
  IsA: ["is a", "such as"],
  PartOf: ["is part of", "has"],
  HasA: ["has", "belongs to"],
  MadeOf: ["is made of", "makes"],
  AtLocation: ["is found at", "holds"],
  UsedFor: ["is used for", "takes"],
  CapableOf: ["can", "is done by"],
  HasPrerequisite: ["needs", "allows"],
  HasSubevent: ["involves", "is part of"],
  Causes: ["causes", "comes of"],
  LocatedNear: ["is near", "is near"],
};
const NAMES = Object.keys(RELATIONS);
const INFERENCES_A_THING = 8;
const BRANCHING = 12;

export interface Inference extends PathStep {
  source: string;
}

export interface Path {
  from: string;
  steps: PathStep[];
}

function stepTo({ relation, concept, end, source }: Neighbour, reversed = false): Inference {
  return { relation: RELATIONS[relation]![Number((concept !== end) !== reversed)]!, concept, source };
}

/** What a reader supposes on meeting a thing (StoRM, section 3.2). */
export async function expand(mirror: Mirror, thing: string): Promise<Inference[]> {
  return (await mirror.neighbours(thing, NAMES)).slice(0, INFERENCES_A_THING).map((edge) => stepTo(edge));
}

/** The strongest path of up to three steps from something in the story to something in a goal. */
export async function shortPath(mirror: Mirror, starts: string[], ends: string[]): Promise<Path | undefined> {
  const around = async (concept: string) => (await mirror.neighbours(concept, NAMES)).slice(0, BRANCHING);
  const lastSteps = new Map<string, { steps: PathStep[]; strength: number }>();
  for (const end of ends) {
    for (const edge of await mirror.neighbours(end, NAMES)) {
      lastSteps.set(edge.concept, {
        steps: [{ relation: stepTo(edge, true).relation, concept: end }],
        strength: edge.strength,
      });
    }
  }

  const paths: (Path & { strength: number })[] = [];
  async function walk(from: string, edges: Neighbour[]): Promise<void> {
    const here = edges.at(-1)?.concept ?? from;
    const last = lastSteps.get(here);
    if (ends.includes(here) || (edges.length > 0 && here === from)) return;
    if (last) {
      const steps = edges.map((edge) => stepTo(edge)).map(({ relation, concept }) => ({ relation, concept }));
      const strength = edges.reduce((product, edge) => product * edge.strength, last.strength);
      paths.push({ from, steps: [...steps, ...last.steps], strength });
    } else if (edges.length < 2) {
      for (const edge of await around(here)) await walk(from, [...edges, edge]);
    }
  }
  for (const start of starts) await walk(start, []);
  const found = best(paths, ({ strength }) => strength);
  return found && { from: found.from, steps: found.steps };
}
