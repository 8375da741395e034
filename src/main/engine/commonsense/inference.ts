import { best } from "../../../shared/lists";
import type { Path, PathStep } from "../../../shared/story";
import type { Mirror } from "./mirror";
import { type Neighbour, RELATIONS } from "./neighbours";

const INFERENCES_A_THING = 8;
const BRANCHING = 12;

export interface Inference extends PathStep {
  source: string;
}

function stepTo({ relation, concept, isForward, source }: Neighbour, reversed = false): Inference {
  return { relation: RELATIONS[relation][isForward === reversed ? 1 : 0], concept, source };
}

/** What a reader supposes on meeting a thing (StoRM, section 3.2). */
export async function expand(mirror: Mirror, thing: string, most = INFERENCES_A_THING): Promise<Inference[]> {
  return (await mirror.neighbours(thing)).slice(0, most).map((edge) => stepTo(edge));
}

/** The strongest path of up to three steps from something in the story to something in a goal. */
export async function shortPath(mirror: Mirror, starts: string[], ends: string[]): Promise<Path | undefined> {
  const around = async (concept: string) => (await mirror.neighbours(concept)).slice(0, BRANCHING);
  const lastSteps = new Map<string, { steps: PathStep[]; strength: number }>();
  for (const end of ends) {
    for (const edge of await mirror.neighbours(end)) {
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
      await Promise.all((await around(here)).map((edge) => walk(from, [...edges, edge])));
    }
  }
  await Promise.all(starts.map((start) => walk(start, [])));
  // The lookups finish in any order, and a seed must repeat its story.
  paths.sort((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));
  const found = best(paths, ({ strength }) => strength);
  return found && { from: found.from, steps: found.steps };
}
