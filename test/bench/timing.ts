export async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function printFigures(figures): void {
  for (const [name, value] of Object.entries(figures))
    console.log(name.padEnd(58), value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0).padStart(7));
}
