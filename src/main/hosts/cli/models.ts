import { existsSync } from "node:fs";
import path from "node:path";
import type { Command } from "commander";
import { type InstallProgress, type ModelState, WORTH_FREEING } from "../../../shared/models";
import { Problem } from "../../../shared/problem";
import { type Engine, withEngine } from "./engine";
import { megabytes, print, type Printing, table, tick, withProgress } from "./output";

const PHASES = { download: "Fetching", verify: "Verifying", prepare: "Preparing" };

function withPhases<Result>(work: (job: { report: (progress: InstallProgress) => void }) => Promise<Result>) {
  return withProgress((show) =>
    work({
      report: ({ model, phase, done, total }) =>
        show(`${PHASES[phase]} ${model}${phase === "download" ? ` (${megabytes(total)})` : ""}`, done, total),
    }),
  );
}

export const install = (ask: Engine, input: { ids?: string[]; folder?: string }) =>
  withPhases((job) => ask("models.install", input, job));

export function describeModels(models: ModelState[]): string {
  const stateOf = ({ installed, fetchedBytes }: ModelState) =>
    installed ? "installed" : fetchedBytes > 0 ? `${megabytes(fetchedBytes)} fetched` : "not installed";
  return table(
    models.map((model) => [
      `${tick(model.installed)} ${model.id}`,
      model.role + (model.isDefault ? " (default)" : ""),
      megabytes(model.downloadBytes),
      model.licence,
      stateOf(model),
    ]),
  );
}

async function list(ask: Engine, options: Printing): Promise<void> {
  const state = await ask("models.list", {});
  print(options, state, () => describeModels(state.models));
}

/** A folder, or a name on the hub, is added to the list first. */
async function idOf(ask: Engine, given: string): Promise<string> {
  if (!/[\\/]|^\.+$/.test(given)) return given;
  const isFolder = /^\./.test(given) || path.isAbsolute(given) || existsSync(path.join(given, "config.json"));
  return (await ask("models.add", isFolder ? { folder: path.resolve(given) } : { name: given })).id;
}

const someOrAll = (ids: string[]) => (ids.length > 0 ? ids : undefined);

export function addModels(program: Command): void {
  const models = program.command("models").description("list, install, verify, trim or remove models");
  const add = (usage: string, description: string) =>
    models.command(usage).description(description).option("--json", "print one JSON object");

  add("list", "show what is on offer and what is installed").action((options: Printing) =>
    withEngine((ask) => list(ask, options)),
  );

  add("install [models...]", "fetch and prepare models, by id, name on the hub or folder (default: what writing needs)")
    .option("--from <folder>", "copy them from a folder instead of the hub")
    .action((given: string[], options: Printing & { from?: string }) =>
      withEngine(async (ask) => {
        const ids = options.from ? given : await Promise.all(given.map((one) => idOf(ask, one)));
        await install(ask, { ids: someOrAll(ids), folder: options.from && path.resolve(options.from) });
        await list(ask, options);
        for (const { id, spareBytes = 0 } of (await ask("models.list", {})).models)
          if (ids.includes(id) && spareBytes > WORTH_FREEING)
            console.error(`“throughline models trim ${id}” deletes its download, and frees ${megabytes(spareBytes)}.`);
      }),
    );

  add("verify [ids...]", "check installed models against their hashes").action((ids: string[], options: Printing) =>
    withEngine(async (ask) => {
      const results = await withPhases((job) => ask("models.verify", { ids: someOrAll(ids) }, job));
      const lines = results.map(({ id, whole }) => `${tick(whole)} ${id} is ${whole ? "whole" : "damaged or missing"}`);
      print(options, { models: results }, () => lines.join("\n") || "No model is installed.");
      const damaged = results.filter(({ whole }) => !whole).map(({ id }) => id);
      if (damaged.length > 0) throw new Problem(`Run “throughline models install ${damaged.join(" ")}” to mend it.`);
    }),
  );

  add("trim <ids...>", "delete the downloads that writers were prepared from").action(
    (ids: string[], options: Printing) =>
      withEngine(async (ask) => {
        for (const id of ids) await ask("models.trim", { id });
        await list(ask, options);
      }),
  );

  add("remove <ids...>", "delete models").action((ids: string[], options: Printing) =>
    withEngine(async (ask) => {
      for (const id of ids) await ask("models.remove", { id });
      await list(ask, options);
    }),
  );
}
