import { sum } from "../../src/shared/lists";

/** A mean, and the half-width of its 95% interval. Give differences for a paired comparison. */
export function interval(values: (boolean | number)[]): [mean: number, margin: number] {
  const mean = sum(values.map(Number)) / values.length;
  return [mean, (1.96 * Math.sqrt(sum(values.map((value) => (Number(value) - mean) ** 2)))) / values.length];
}

export function printShare(name: string, values: (boolean | number)[]): void {
  const [mean, margin] = interval(values);
  console.log(
    name.padEnd(52),
    (100 * mean).toFixed(1).padStart(5),
    `± ${(100 * margin).toFixed(1)}  of ${values.length}`,
  );
}

export const gains = (ours: boolean[], theirs: boolean[]) => ours.map((one, at) => Number(one) - Number(theirs[at]));
