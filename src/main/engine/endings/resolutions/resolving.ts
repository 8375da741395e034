/** From a book's loose ends to a few resolutions that differ: propose some in each way, read, check and rank them. */
import { at } from "../../../../shared/lists";
import { type Sentence, spelledOut } from "../../reader";
import type { Setting, Storyline } from "../../writer";
import { appraise, type Standards } from "../appraisal";
import { offered, type PooledEnding, worthOf } from "../ranking";
import { type Matter, takesUp } from "./loose-ends";

export interface Resolved extends PooledEnding {
  paysOff: Matter[];
}

/** One resolution to be written: the number of its way, and what it is to pay off. */
export interface Order {
  way: number;
  matters: Matter[];
}

/** Gives what could be written for these orders, read on from the book's end and found not to contradict it. */
export type Resolver = (orders: Order[]) => Promise<{ order: Order; line: Storyline }[]>;

export interface Resolving {
  setting: Setting;
  standards: Standards;
  /** The most pressing first. */
  matters: Matter[];
  seen: Sentence[][];
  count: number;
}

const MOST_ROUNDS = 3;
/** For each way, in each round. */
const CANDIDATES = 2;
/** How many of the writer's goals every resolution is asked to meet, and how many other loose ends to pay off. */
const ASKED = { goals: 2, others: 2 };
const MOST_COUNTED = 3;

/** The first goals are in every order. The other loose ends are dealt round, so that the ways differ and each has a turn. */
function orderOf({ matters }: Resolving, way: number, round: number): Order {
  const goals = matters.filter(({ goal }) => goal).slice(0, ASKED.goals);
  const others = matters.filter((matter) => !goals.includes(matter));
  const size = Math.min(ASKED.others, others.length);
  const dealt = Array.from({ length: size }, (_, turn) => at(others, (way * size + round + turn) % others.length));
  return { way, matters: [...goals, ...others.filter((matter) => dealt.includes(matter))] };
}

async function weighed({ setting, standards, matters }: Resolving, line: Storyline): Promise<Resolved> {
  const ending = await appraise(standards, line, "writer", undefined);
  const paysOff: Matter[] = [];
  for (const matter of matters) {
    const isPaid = matter.goal
      ? ending.goals.some(({ goal, meets }) => meets && goal === matter.goal)
      : await takesUp(setting.reader, setting.matcher.embed, ending.sentences, matter);
    if (isPaid) paysOff.push(matter);
  }
  return { ...ending, paysOff, merits: { ...ending.merits, settled: Math.min(MOST_COUNTED, paysOff.length) } };
}

/** The best of each way, as far as they differ, best first. `report` hears those so far after each round. */
export async function resolve(search: Resolving, resolver: Resolver, report: (sofar: Resolved[]) => void) {
  const { matters, seen, count } = search;
  const chosen = new Map<number, Resolved>();
  const ranked = () => [...chosen.values()].sort((a, b) => worthOf(b) - worthOf(a));
  for (let round = 0; round < MOST_ROUNDS && chosen.size < count; round++) {
    const ways = Array.from({ length: count }, (_, place) => seen.length + place).filter((way) => !chosen.has(way));
    const written = await resolver(
      ways.flatMap((way) => new Array<Order>(CANDIDATES).fill(orderOf(search, way, round))),
    );
    for (const way of ways) {
      const pool: Resolved[] = [];
      for (const { line } of written.filter(({ order }) => order.way === way)) pool.push(await weighed(search, line));
      // One that pays nothing off is taken only when there will be no other.
      const isChoosy = matters.length > 0 && round < MOST_ROUNDS - 1;
      const fit = pool.filter(({ paysOff }) => paysOff.length > 0 || !isChoosy);
      const [winner] = offered(fit, [...seen, ...ranked().map(({ sentences }) => sentences)], 1);
      if (winner) chosen.set(way, winner);
    }
    report(ranked());
  }
  return ranked();
}

/** Each sentence as it can stand alone: one that begins with "she" names her, if the resolution itself has. */
export function goalsOf({ sentences }: Resolved): string[] {
  const mentions = sentences.flatMap((sentence) => sentence.mentions);
  const isNamed = (id: string) => mentions.some(({ form, entity }) => form === "name" && entity.id === id);
  return sentences.map((sentence) => {
    const opening = sentence.mentions.filter(({ word, entity }) => word.index === 0 && isNamed(entity.id));
    return spelledOut({ ...sentence, mentions: opening });
  });
}
