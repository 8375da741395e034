import os from "node:os";
import type { Command } from "commander";
import { appFolder, homeFolder } from "../../services/folders";
import { withEngine } from "./engine";
import { describeModels } from "./models";
import { megabytes, print, type Printing, table } from "./output";
import { providerRows } from "./providers";

export function addDoctor(program: Command): void {
  program
    .command("doctor")
    .description("report on models, providers and folders")
    .option("--json", "print one JSON object")
    .action((options: Printing) =>
      withEngine(async (ask) => {
        const [{ models, freeBytes }, { writer, knowledge }] = await Promise.all([
          ask("models.list", {}),
          ask("models.report", {}),
        ]);
        const providers = await ask("providers.state", {});
        const machine = {
          node: process.version,
          platform: `${process.platform} ${process.arch}`,
          cores: os.availableParallelism(),
          memoryBytes: os.totalmem(),
        };
        const folders = { app: appFolder(), home: homeFolder(), freeBytes };
        const rows = [
          [
            "Machine",
            `${machine.platform}, ${machine.cores} cores, ${megabytes(machine.memoryBytes)}, Node ${machine.node}`,
          ],
          ["App", folders.app],
          ["Home", `${folders.home} (${megabytes(freeBytes)} free)`],
          ["Reader", "ready"],
          ...providerRows(providers),
          [
            "Knowledge",
            knowledge.map(({ source, edges }) => `${source}, ${edges.toLocaleString("en")} edges`).join("; "),
          ],
        ];
        print(
          options,
          { machine, folders, models, writer, providers, knowledge },
          () => `${table(rows)}\n\n${describeModels(models)}`,
        );
      }),
    );
}
