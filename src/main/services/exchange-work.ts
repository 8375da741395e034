/**
 * The slow part of an import or an export, for a process that does one job and ends. A job that writes takes two calls:
 * the first changes nothing, so the process may be killed during it, and the second must be left to finish.
 */
import { z } from "zod";
import { exchangeCalls } from "../../shared/calls/exchange";
import type { Comparison, Exported } from "../../shared/exchange";
import { Problem } from "../../shared/problem";
import { call, type Handlers } from "../../shared/rpc";
import type { PlacedScene, Revision } from "../formats";
import { freeFolder, readProject } from "../projects";
import { prepareExport } from "./exchange-export";
import { formats, prepareImport, previewFile } from "./story-file";

const Copy = exchangeCalls["exchange.compare"].input.extend({ book: z.custom<PlacedScene[]>() });

export const workCalls = {
  preview: exchangeCalls["exchange.preview"],
  plan: exchangeCalls["exchange.plan"],
  compare: call(Copy).returns<Comparison, string>(),
  revise: call(Copy.extend({ stamp: z.string(), changes: z.array(z.int()) })).returns<Revision, string>(),

  prepareImport: call(exchangeCalls["exchange.import"].input).returns<void, string>(),
  /** Gives the new project's folder. */
  finishImport: call(z.object({ parent: z.string() })).returns<string>(),
  /** Makes `finishImport` take back what it has written, and fail. */
  abandonImport: call(z.object({})).returns(),

  prepareExport: call(exchangeCalls["exchange.export"].input).returns<void, string>(),
  finishExport: call(z.object({})).returns<Exported>(),
};

export function workHandlers(): Handlers<typeof workCalls> {
  let importing: Awaited<ReturnType<typeof prepareImport>>;
  let finishExport: () => Promise<Exported>;
  const abandoned = new AbortController();
  const copies = () => import("./exchange-copy");

  return {
    preview: ({ file }, { report }) => previewFile(file, report),
    plan: async ({ folder, choices }) => (await formats()).compile(await readProject(folder), choices).plan,

    async compare({ folder, file, book }, { report }) {
      return (await (await copies()).compareFile(folder, file, book, report)).comparison;
    },
    async revise({ folder, file, book, stamp, changes }, { report }) {
      const { comparison, edited } = await (await copies()).compareFile(folder, file, book, report);
      if (comparison.stamp === stamp) return edited.revision(changes);
      throw new Problem("The project or the copy has changed, so compare them again.", "stale");
    },

    async prepareImport({ file, ...choices }, { report }) {
      importing = await prepareImport(file, choices, report);
    },
    async finishImport({ parent }, { signal }) {
      signal.addEventListener("abort", () => abandoned.abort());
      const folder = await freeFolder(parent, importing.preview.title);
      return importing.finish(folder, { signal: abandoned.signal });
    },
    abandonImport: () => abandoned.abort(),

    async prepareExport({ folder, file, choices, replace }, { report }) {
      finishExport = await prepareExport(folder, file, () => choices, replace, report);
    },
    finishExport: () => finishExport(),
  };
}
