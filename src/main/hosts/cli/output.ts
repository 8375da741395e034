import { SingleBar } from "cli-progress";
import { printable } from "./terminal";

export { printable };

export interface Printing {
  json?: boolean;
}

export function print(options: Printing, result: object, forPeople: () => string): void {
  console.log(options.json ? JSON.stringify(result) : printable(forPeople()));
}

export const megabytes = (bytes: number) => `${Math.round(bytes / 1e6).toLocaleString("en")} MB`;

export const tick = (done: boolean) => (done ? "✓" : "○");

/** Rows of cells, in aligned columns. */
export function table(rows: string[][]): string {
  const widths = rows.reduce<number[]>(
    (most, row) => row.map(({ length }, column) => Math.max(length, most[column] ?? 0)),
    [],
  );
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}

type Show = (label: string, done: number, total: number) => void;

/** Runs work that shows its progress on standard error, a bar for each label. */
export async function withProgress<Result>(work: (show: Show) => Promise<Result>): Promise<Result> {
  let current: { label: string; bar: SingleBar } | undefined;
  try {
    const result = await work((label, done, total) => {
      if (current?.label !== label) {
        finish();
        const format = `${printable(label).padEnd(44)} [{bar}] {percentage}%`;
        current = { label, bar: new SingleBar({ format, barsize: 24, noTTYOutput: true, notTTYSchedule: 10_000 }) };
        current.bar.start(total, done);
      }
      current.bar.update(done);
    });
    finish();
    return result;
  } finally {
    current?.bar.stop();
  }

  function finish(): void {
    current?.bar.update(current.bar.getTotal());
    current?.bar.stop();
  }
}
