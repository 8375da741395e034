import { InvalidArgumentError } from "commander";
import { Problem } from "../../../../shared/problem";

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export type Ranges = [from: number, to: number][];

export function ranges(text: string): Ranges {
  if (text === "all") return [[1, Infinity]];
  return text.split(",").map((part) => {
    const [, from, to = from] = /^\s*([1-9]\d*)(?:-([1-9]\d*))?\s*$/.exec(part) ?? [];
    if (!from || Number(to) < Number(from)) throw new InvalidArgumentError("Give numbers from 1, such as 1-3,7.");
    return [Number(from), Number(to)];
  });
}

export function pick<Item>(items: Item[], wanted: Ranges, noun: string): Item[] {
  if (wanted.flat().some((number) => number > items.length && number < Infinity)) {
    throw new Problem(`There is no such ${noun}: choose among ${counted(items.length, noun)}.`, "bad-call");
  }
  return items.filter((_, index) => wanted.some(([from, to]) => from <= index + 1 && index + 1 <= to));
}

/** Says how to get past a file that is in the way. */
export function offerForce(force: boolean | undefined) {
  return (error: unknown): never => {
    if (force || !(error instanceof Problem) || error.code !== "exists") throw error;
    throw new Problem(error.message.replace(/\.$/, ", or add --force to replace it."), "exists");
  };
}
