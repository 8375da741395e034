import { at, distinct } from "../../../shared/lists";
import type { Suggestion } from "../../../shared/story";
import { thingsOf } from "../goals";
import { bridgeTo, type Focus, focusOn, FREE } from "./focus";
import type { Setting } from "./setting";
import { type Storyline, unmetIn } from "./storyline";
import { type Ask, requestsFor, step } from "./step";

const SUGGESTIONS = 3;
const CANDIDATES = 8;
const MOST_ROUNDS = 3;

const metBy = ({ progress, world }: Storyline) =>
  progress.find(({ metBy, goal }) => metBy === world.last && goal.events.length > 0)?.goal;

/** Two sentences are the same suggestion if they have the same main verb, or meet the same goal. */
function different(lines: Storyline[]): Storyline[] {
  const verbOf = ({ world }: Storyline) => world.last!.events.find(({ clause }) => clause.relation === "root")?.verb;
  return distinct(distinct(lines, verbOf), (line) => metBy(line) ?? line);
}

/** A path is given as a reason only where the sentence has some of it, and a goal only where it comes nearer. */
function explained(start: Storyline, line: Storyline): Suggestion {
  const { text, words } = line.world.last!;
  const [met, { goal, path }] = [metBy(line), line.focus ?? FREE];
  const has = (concept: string) => words.some(({ lemma }) => concept.split(" ").includes(lemma));
  const followsPath = path && (met ?? goal) === goal && path.steps.some(({ concept }) => has(concept));
  const isNearer =
    goal &&
    unmetIn(start).includes(goal) &&
    (followsPath ||
      goal.events.length === 0 ||
      line.nearness > start.nearness ||
      thingsOf(goal).some(has) ||
      line.focus?.steer.kind === "soon");
  const aim = met ? { goalId: met.id, meets: true } : isNearer ? { goalId: goal.id, meets: false } : null;
  const { why = [] } = at(line.written, -1);
  const own = start.begun ? { text: text.slice(start.begun.text.length), continues: true } : { text };
  return { ...own, aim, path: followsPath ? path : null, why };
}

async function asksFor(setting: Setting, start: Storyline): Promise<Ask[]> {
  const [goal, later] = unmetIn(start);
  const [first, second] = [
    goal && (await focusOn(setting, start.world, goal)),
    later && (await focusOn(setting, start.world, later)),
  ];
  const onward = setting.following ? bridgeTo(setting.following) : FREE;
  const mix: Focus[] = first
    ? [first.now, at(first.leads, 0), onward, first.now, at(first.leads, 2), second?.leads[0] ?? onward]
    : [onward];
  return Array.from({ length: CANDIDATES }, (_, index) => ({ line: start, focus: at(mix, index % mix.length) }));
}

/** Has the writer read the prompts that `suggest` would give it. */
export async function prime(setting: Setting, start: Storyline): Promise<void> {
  await setting.proposer.prime?.(requestsFor(setting, await asksFor(setting, start)), setting.signal);
}

/** Three next sentences that differ in what happens, best first. `hear` is told the first candidate as it grows. */
export async function suggest(
  setting: Setting,
  start: Storyline,
  hear?: (text: string) => void,
): Promise<Suggestion[]> {
  const asks = await asksFor(setting, start);
  const all: Storyline[] = [];
  for (let round = 0; round < MOST_ROUNDS && different(all).length < SUGGESTIONS; round++) {
    const heard = asks.map((ask, index) => (round + index === 0 ? { ...ask, hear } : ask));
    all.push(...(await step(setting, heard, CANDIDATES)));
  }
  // If too few differ even then, other wordings make up the number.
  const chosen = distinct([...different(all), ...all], ({ world }) => world.last!.text);
  return chosen.slice(0, SUGGESTIONS).map((line) => explained(start, line));
}
