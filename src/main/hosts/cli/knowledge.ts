import path from "node:path";
import type { Command } from "commander";
import { CONCEPTNET, CREDITS, type Imported } from "../../../shared/knowledge";
import { getConsent } from "./consent";
import { withEngine } from "./engine";
import { megabytes, print, type Printing, table, withProgress } from "./output";

const SHOWN = 40;

function describeImport({ source, rows, edges }: Imported): string {
  const [taken, read] = [edges, rows].map((count) => count.toLocaleString("en"));
  const what = source === "ConceptNet" ? `${taken} English edges from ${read} rows` : `frames for ${taken} rolesets`;
  return `Took ${what} of ${CREDITS[source]}.`;
}

export function addKnowledge(program: Command): void {
  const knowledge = program.command("knowledge").description("load or look up commonsense");

  knowledge
    .command("import <file>")
    .description("add the English edges of a ConceptNet dump (.csv or .csv.gz), or a VerbAtlas folder")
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
        print(options, counts, () => describeImport(counts));
      }),
    );

  knowledge
    .command("install")
    .description("fetch all of ConceptNet and import it; run it again to resume")
    .option("--yes", "agree to the download without being asked")
    .option("--json", "print one JSON object")
    .action((options: Printing & { yes?: boolean }) =>
      withEngine(async (ask) => {
        const { address } = (await ask("knowledge.state", {})).dump;
        const what = `This fetches about ${megabytes(CONCEPTNET.bytes)} from ${address}\n${CREDITS.ConceptNet}.`;
        if (!options.yes) await getConsent(what);
        const labels = { download: "Fetching ConceptNet", import: "Importing" };
        const counts = await withProgress((show) =>
          ask("knowledge.install", {}, { report: ({ phase, done, total }) => show(labels[phase], done, total) }),
        );
        print(options, counts, () => describeImport(counts));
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
