/** Work on all of a model's files, with one progress for the lot. */
import { rm } from "node:fs/promises";
import path from "node:path";
import { sum } from "../../../../shared/lists";
import type { InstallProgress } from "../../../../shared/models";
import type { Job } from "../../../../shared/rpc";
import type { HubFile, Model } from "./catalogue";
import { download, isIntact, sizeOf, type Source } from "./download";

export const bytesOf = (files: HubFile[]) => sum(files.map(({ bytes }) => bytes));

/** How much of these files a folder has. */
export const bytesIn = (folder: string, files: HubFile[]) =>
  sum(files.map(({ name }) => sizeOf(path.join(folder, name))));

/** Each file, with a job whose progress counts toward that of all the files. */
function parts(model: Model, files: HubFile[], phase: InstallProgress["phase"], job: Job<InstallProgress>) {
  return files.map((file, index): [HubFile, Job<number>] => {
    const [before, total] = [bytesOf(files.slice(0, index)), bytesOf(files)];
    const report = (done: number) => job.report({ model: model.id, phase, done: before + done, total });
    return [file, { signal: job.signal, report }];
  });
}

export async function downloadAll(model: Model, source: Source, folder: string, job: Job<InstallProgress>) {
  for (const [file, part] of parts(model, model.files, "download", job))
    await download(source, file, path.join(folder, file.name), part);
}

/** Whether all were whole. */
export async function dropDamaged(model: Model, files: HubFile[], folder: string, job: Job<InstallProgress>) {
  let whole = true;
  for (const [file, part] of parts(model, files, "verify", job)) {
    if (await isIntact(file, path.join(folder, file.name), part)) continue;
    await rm(path.join(folder, file.name), { force: true });
    whole = false;
  }
  return whole;
}
