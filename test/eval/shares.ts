import { sum } from "../../../src/shared/lists";

/** A mean as a percentage, with the half-width of its 95% interval. Give differences for a paired comparison. */
export function printShare(name: string, values: (boolean | number)[]): void {
  const mean = sum(values.map(Number)) / values.length;
  const error = Math.sqrt(sum(values.map((value) => (Number(value) - mean) ** 2))) / values.length;
  console.log(
    name.padEnd(52),
    (100 * mean).toFixed(1).padStart(5),
    `± ${(196 * error).toFixed(1)}  of ${values.length}`,
  );
}

export const gains = (ours: boolean[], theirs: boolean[]) => ours.map((one, at) => Number(one) - Number(theirs[at]));
