/**
 * What the sentences between two goals do. Most only look, listen or think, since a small model that is left to act
 * soon takes the story somewhere else.
 */
import { at } from "../../../shared/lists";
import type { Goal } from "../goals";
import { inSlot, isParticular, type Sentence } from "../reader";
import { type Focus, FREE } from "./focus";
import type { Storyline } from "./storyline";

const ON_THE_PAGE = 10;
/** Each is in the words that the adapter was trained on, and gives way to the other if the model does that better. */
const STILL = [
  ["describe the place", "describe the light"],
  ["a sound", "describe the smells"],
  ["a feeling", "a gesture"],
  ["a thought", "a memory"],
  ["describe the light", "describe the smells"],
  ["a gesture", "a feeling"],
  ["a memory", "a thought"],
];
/** The turns, after a goal, at which two people who are together speak. */
const SPEECH = [1, 2];

const told = (instruction: string): Focus => ({ steer: { ...FREE.steer, instruction }, isStill: true });

/** Whether a second person has done or been given something in the goals met so far, or lately before the writing began. */
function hasCompany({ world, written, progress }: Storyline): boolean {
  const isPlot = (sentence: Sentence) =>
    sentence.index < world.length - written.length || progress.some(({ metBy }) => metBy === sentence);
  const deeds = world
    .sentences(ON_THE_PAGE + written.length)
    .filter(isPlot)
    .slice(-2)
    .flatMap(({ events }) => events)
    .filter(({ status, claimedBy, clause }) => status === "true" && !claimedBy && /^VB[DZP]$/.test(clause.tag));
  const people = deeds
    .flatMap((event) => inSlot(event, "subject", "object", "recipient"))
    .flatMap(({ entity }) => entity ?? []);
  return (
    new Set(people.filter((one) => one.kind === "character" && !one.animal && isParticular(one)).map(({ id }) => id))
      .size > 1
  );
}

/** What a goal has just brought onto the page. */
function newcomerIn({ events }: Goal): string | undefined {
  const nouns = events
    .flatMap((event) => inSlot(event, "object", "subject"))
    .filter(({ word }) => word.class === "NOUN");
  return nouns.at(-1)?.word.lower;
}

/** @param leads The ways to lead up to the next goal, which the last sentence before it takes. */
export function beatFor(line: Storyline, leads: Focus[], isLast: boolean): Focus[] {
  const { world, written, progress } = line;
  const start = world.length - written.length;
  const latest = progress.filter(({ metBy }) => metBy && world.sentences(written.length).includes(metBy)).at(-1);
  const turn = world.length - (latest ? latest.metBy!.index + 1 : start);
  const newcomer = latest && newcomerIn(latest.goal);

  if (SPEECH.includes(turn) && hasCompany(line))
    return leads.map((lead) => ({ ...lead, steer: { ...lead.steer, manner: "speech" }, opening: '\n"' }));
  if (isLast) return leads;
  if (turn === 0 && newcomer) return [told(`describe the ${newcomer}`)];
  const stills = written.length - progress.filter(({ metBy }) => metBy).length;
  return at(STILL, Math.max(0, stills) % STILL.length).map(told);
}
