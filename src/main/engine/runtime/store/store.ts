import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { mkdir, readdir, rename, rm, statfs, writeFile } from "node:fs/promises";
import path from "node:path";
import { sum } from "../../../../shared/lists";
import type { InstallProgress, ModelState } from "../../../../shared/models";
import { Problem } from "../../../../shared/problem";
import type { Job } from "../../../../shared/rpc";
import { GRAPH_VERSION, prepare } from "../graphs";
import { type HubFile, type Model, readCatalogue } from "./catalogue";
import { describe, download, hub, isIntact, sizeOf } from "./download";
import { folderSource, locate } from "./folder-source";

/** Written last: how the graphs were built, and every file that the model then had. */
const RECEIPT = "prepared.json";

interface Receipt {
  recipe: string;
  files: HubFile[];
}

const bytesOf = (files: HubFile[]) => sum(files.map(({ bytes }) => bytes));

/** The installed models. One is built in a folder beside its own, and appears by a single rename. */
export class ModelStore {
  readonly catalogue: Model[];

  constructor(
    readonly folder: string,
    private readonly shipped: string,
  ) {
    this.catalogue = readCatalogue(shipped);
  }

  /** By its id or its name on the hub. */
  model(id: string): Model {
    const names = (model: Model) => [model.id, model.repository.toLowerCase()];
    const model = this.catalogue.find((one) => names(one).includes(id.toLowerCase()));
    if (model) return model;
    const known = this.catalogue.map((one) => one.id).join(", ");
    throw new Problem(`There is no model named ${id}: choose one of ${known}.`, "bad-call");
  }

  folderOf(model: Model): string {
    return path.join(this.folder, model.id);
  }

  isInstalled(model: Model): boolean {
    return this.receipt(model)?.recipe === this.recipe(model);
  }

  async list(): Promise<{ models: ModelState[]; freeBytes: number }> {
    await mkdir(this.folder, { recursive: true });
    const { bavail, bsize } = await statfs(this.folder);
    const models = this.catalogue.map((model) => {
      const { id, title, role, licence, isDefault, files } = model;
      const place = existsSync(this.folderOf(model)) ? this.folderOf(model) : this.workshopOf(model);
      const fetchedBytes = sum(files.map(({ name }) => sizeOf(path.join(place, name))));
      const installed = this.isInstalled(model);
      return { id, title, role, licence, isDefault, downloadBytes: bytesOf(files), fetchedBytes, installed };
    });
    return { models, freeBytes: bavail * bsize };
  }

  /** The default set, or whichever models a folder holds. */
  wanted(folder?: string): Model[] {
    const found = this.catalogue.filter((model) => folder && locate(model, folder));
    return found.length > 0 ? found : this.catalogue.filter(({ isDefault }) => isDefault);
  }

  async install(model: Model, folder: string | undefined, job: Job<InstallProgress>): Promise<void> {
    if (this.isInstalled(model)) return;
    try {
      await this.build(model, folder, job);
    } catch (cause) {
      if ((cause as NodeJS.ErrnoException).code !== "ENOSPC") throw cause;
      const room = `${((1.6 * bytesOf(model.files)) / 1e9).toFixed(1)} GB`;
      throw new Problem(`The disk is full: make ${room} of room and try again to resume.`, "disk-full", { cause });
    }
  }

  /** Checks every file. A damaged model stops counting as installed, and the next install mends it. */
  async verify(model: Model, job: Job<InstallProgress>): Promise<boolean> {
    const files = this.receipt(model)?.files ?? model.files;
    const whole = await this.dropDamaged(model, files, this.folderOf(model), job);
    if (!whole) await rm(path.join(this.folderOf(model), RECEIPT), { force: true });
    return whole;
  }

  async remove(model: Model): Promise<void> {
    await rm(this.workshopOf(model), { recursive: true, force: true });
    if (!existsSync(this.folderOf(model))) return;
    await rename(this.folderOf(model), this.workshopOf(model));
    await rm(this.workshopOf(model), { recursive: true });
  }

  private async build(model: Model, folder: string | undefined, job: Job<InstallProgress>): Promise<void> {
    // Two models may be adapters over one download.
    const twin = this.catalogue.find((other) => other.revision === model.revision && this.isInstalled(other));
    const copy = folder ?? (twin && this.folderOf(twin));
    const source = copy ? folderSource(model, copy) : hub(model.repository, model.revision);
    const workshop = this.workshopOf(model);
    if (existsSync(this.folderOf(model))) {
      // Damaged, or built by another release: what was downloaded is still good.
      await rm(workshop, { recursive: true, force: true });
      await rename(this.folderOf(model), workshop);
    }
    await mkdir(workshop, { recursive: true });
    for (const [file, part] of parts(model, model.files, "download", job)) {
      await download(source, file, path.join(workshop, file.name), part);
    }
    if (!(await this.dropDamaged(model, model.files, workshop, job))) {
      throw new Problem(`The copy of ${model.title} was damaged, and was thrown away: try again.`, "corrupt");
    }
    const report = (done: number) => job.report({ model: model.id, phase: "prepare", done, total: 1 });
    await prepare(model, workshop, this.shipped, { signal: job.signal, report });

    const given = [RECEIPT, ...model.files.map(({ name }) => name)];
    const built = (await readdir(workshop)).filter((name) => !given.includes(name));
    const files = [...model.files, ...(await Promise.all(built.map((name) => describe(path.join(workshop, name)))))];
    await writeFile(path.join(workshop, RECEIPT), JSON.stringify({ recipe: this.recipe(model), files }));
    await rename(workshop, this.folderOf(model));
  }

  /** Whether all were whole. */
  private async dropDamaged(model: Model, files: HubFile[], folder: string, job: Job<InstallProgress>) {
    let whole = true;
    for (const [file, part] of parts(model, files, "verify", job)) {
      if (await isIntact(file, path.join(folder, file.name), part)) continue;
      await rm(path.join(folder, file.name), { force: true });
      whole = false;
    }
    return whole;
  }

  private workshopOf(model: Model): string {
    return `${this.folderOf(model)}.partial`;
  }

  private receipt(model: Model): Receipt | undefined {
    try {
      return JSON.parse(readFileSync(path.join(this.folderOf(model), RECEIPT), "utf8")) as Receipt;
    } catch {
      return undefined;
    }
  }

  private recipe({ adapter, bits, revision }: Model): string {
    const hash = createHash("sha256").update(`${GRAPH_VERSION} ${bits} ${revision}`);
    return hash.update(adapter ? readFileSync(path.join(this.shipped, adapter)) : "").digest("hex");
  }
}

/** Each file, with a job whose progress counts toward that of all the files. */
function parts(model: Model, files: HubFile[], phase: InstallProgress["phase"], job: Job<InstallProgress>) {
  return files.map((file, index): [HubFile, Job<number>] => {
    const [before, total] = [bytesOf(files.slice(0, index)), bytesOf(files)];
    const report = (done: number) => job.report({ model: model.id, phase, done: before + done, total });
    return [file, { signal: job.signal, report }];
  });
}
