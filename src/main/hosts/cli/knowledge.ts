import path from "node:path";
import type { Command } from "commander";
import { withEngine } from "./engine";
import { print, type Printing, table, withProgress } from "./output";

const SHOWN = 40;

export function addKnowledge(program: Command): void {
  const knowledge = program.command("knowledge").description("load or look up commonsense");

  knowledge
    .command("import <file>")
    .description("add the English edges of a ConceptNet dump (.csv or .csv.gz)")
    .option("--json", "print one JSON object")
    .action((file: string, options: Printing) =>
      withEngine(async (ask) => {
        const counts = await withProgress((show) =>
          ask(
            "knowledge.import",
            { file: path.resolve(file) },
            { report: ({ done, total }) => show("Importing", done, total) },
          ),
        );
        const [edges, rows] = [counts.edges, counts.rows].map((count) => count.toLocaleString("en"));
        print(
          options,
          counts,
          () => `Took ${edges} English edges from ${rows} rows of ConceptNet (Speer et al., CC BY-SA 4.0).`,
        );
      }),
    );

  knowledge
    .command("related <word...>")
    .description("show the edges at a concept")
    .option("--json", "print one JSON object")
    .action((words: string[], options: Printing) =>
      withEngine(async (ask) => {
        const edges = await ask("knowledge.related", { word: words.join(" ") });
        const rows = edges
          .slice(0, SHOWN)
          .map(({ start, relation, end, weight, source }) => [start, relation, end, weight.toFixed(2), source]);
        const rest = edges.length > SHOWN ? `\n…and ${edges.length - SHOWN} more, which --json lists.` : "";
        print(options, { edges }, () => (table(rows) || `Nothing is known about “${words.join(" ")}”.`) + rest);
      }),
    );
}
