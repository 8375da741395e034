import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { mkdir, readdir, rm, statfs, writeFile } from "node:fs/promises";
import path from "node:path";
import writeFileAtomic from "write-file-atomic";
import { sum } from "../../../../shared/lists";
import type { InstallProgress, ModelState } from "../../../../shared/models";
import { Problem } from "../../../../shared/problem";
import type { Job } from "../../../../shared/rpc";
import { GRAPH_VERSION, prepare } from "../graphs";
import { fromFolder, fromHub } from "./added";
import { type HubFile, type Model, readCatalogue, sourcesOf, writeCatalogue } from "./catalogue";
import { describe, download, hub, isIntact, sizeOf } from "./download";
import { folderSource, locate } from "./folder-source";
import { rename } from "./rename";

/** Written last: how the graphs were built, and every file that the model then had. */
const RECEIPT = "prepared.json";

interface Receipt {
  recipe: string;
  files: HubFile[];
}

const bytesOf = (files: HubFile[]) => sum(files.map(({ bytes }) => bytes));

/** The installed models. One is built in a folder beside its own, and appears by a single rename. */
export class ModelStore {
  readonly offered: Model[];
  private readonly versions = new Map<string, string>();

  constructor(
    readonly folder: string,
    readonly shipped: string,
  ) {
    this.offered = readCatalogue(shipped);
  }

  /** The shipped one, and then the writers that were added, perhaps by another process. */
  get catalogue(): Model[] {
    return [...this.offered, ...readCatalogue(this.folder)];
  }

  /** Lists a writer from the hub or from a folder, ready to be installed. */
  async add(source: { name: string } | { folder: string }, signal: AbortSignal): Promise<Model> {
    const listed = "name" in source && this.named(source.name);
    const found = listed || ("name" in source ? await fromHub(source.name, signal) : await fromFolder(source.folder));
    const known = listed || this.catalogue.find(({ revision }) => revision === found.revision);
    if (known) return known;
    const model = this.named(found.id) ? { ...found, id: `${found.id}-${found.revision.slice(0, 6)}` } : found;
    await writeCatalogue(this.folder, [...readCatalogue(this.folder), model]);
    return model;
  }

  /** By its id or its name on the hub. */
  model(id: string): Model {
    const model = this.named(id);
    if (model) return model;
    const known = this.catalogue.map((one) => one.id).join(", ");
    throw new Problem(`There is no model named ${id}: choose one of ${known}.`, "bad-call");
  }

  folderOf(model: Model): string {
    return path.join(this.folder, model.id);
  }

  /** The folder of a writer's graphs for this machine's accelerator. */
  variantOf(model: Model): string {
    return `${this.folderOf(model)}.accelerated`;
  }

  async dropVariant(model: Model): Promise<void> {
    for (const end of ["", ".partial"]) await rm(this.variantOf(model) + end, { recursive: true, force: true });
  }

  isInstalled(model: Model): boolean {
    return this.receipt(model)?.recipe === this.versionOf(model);
  }

  /** Changes whenever the model's answers could. */
  versionOf({ adapter, conflictsAdapter, bits, revision }: Model): string {
    const made = `${GRAPH_VERSION} ${bits} ${revision}`;
    let version = this.versions.get(made + adapter);
    if (!version) {
      const hash = createHash("sha256").update(made);
      for (const file of [adapter, conflictsAdapter])
        if (file) hash.update(readFileSync(path.join(this.shipped, file)));
      version = hash.digest("hex");
      this.versions.set(made + adapter, version);
    }
    return version;
  }

  async list(): Promise<{ models: ModelState[]; freeBytes: number }> {
    await mkdir(this.folder, { recursive: true });
    const { bavail, bsize } = await statfs(this.folder);
    const models = this.catalogue.map((model) => {
      const { id, title, role, licence, isDefault, files } = model;
      const place = existsSync(this.folderOf(model)) ? this.folderOf(model) : this.workshopOf(model);
      const fetchedBytes = sum(files.map(({ name }) => sizeOf(path.join(place, name))));
      const installed = this.isInstalled(model);
      const origin = this.isAdded(model) && { origin: model.folder ? ("folder" as const) : ("hub" as const) };
      const upgrade = this.outdatedBy(model).some((folder) => existsSync(folder)) && { isUpgrade: true };
      const spareBytes = sum(sourcesOf(model).map(({ name }) => sizeOf(path.join(place, name))));
      return {
        id,
        title,
        role,
        licence,
        isDefault,
        ...origin,
        ...upgrade,
        ...(installed && role === "writer" && spareBytes > 0 && { spareBytes }),
        downloadBytes: bytesOf(files),
        fetchedBytes,
        installed,
      };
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
      for (const outdated of this.outdatedBy(model)) await rm(outdated, { recursive: true, force: true });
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
    await this.dropVariant(model);
    await rm(this.workshopOf(model), { recursive: true, force: true });
    if (existsSync(this.folderOf(model))) await rename(this.folderOf(model), this.workshopOf(model));
    await rm(this.workshopOf(model), { recursive: true, force: true });
    if (this.isAdded(model))
      await writeCatalogue(
        this.folder,
        readCatalogue(this.folder).filter(({ id }) => id !== model.id),
      );
  }

  /** Deletes the weights that an installed writer was prepared from. It stays installed. */
  async dropDownload(model: Model): Promise<void> {
    const receipt = this.receipt(model);
    if (!receipt || model.role !== "writer" || !this.isInstalled(model))
      throw new Problem(`${model.title} is not an installed writer, so it has no download to spare.`, "bad-call");
    const names = sourcesOf(model).map(({ name }) => name);
    const files = receipt.files.filter(({ name }) => !names.includes(name));
    await writeFileAtomic(path.join(this.folderOf(model), RECEIPT), JSON.stringify({ ...receipt, files }));
    for (const name of names) await rm(path.join(this.folderOf(model), name), { force: true });
  }

  private named(name: string): Model | undefined {
    return this.catalogue.find(({ id, repository, replaces }) =>
      [id, repository.toLowerCase(), replaces].includes(name.toLowerCase()),
    );
  }

  private isAdded({ id }: Model): boolean {
    return !this.offered.some((one) => one.id === id);
  }

  private async build(model: Model, folder: string | undefined, job: Job<InstallProgress>): Promise<void> {
    // Two models may be adapters over one download.
    const twin = this.catalogue.find((other) => other.revision === model.revision && this.isInstalled(other));
    const copy = folder ?? model.folder ?? (twin && this.folderOf(twin));
    const token = this.isAdded(model) ? process.env.HF_TOKEN : undefined;
    const source = copy ? folderSource(model, copy) : hub(model.repository, model.revision, token);
    const workshop = this.workshopOf(model);
    if (existsSync(this.folderOf(model))) {
      // Damaged, or built by another release: what was downloaded is still good.
      await rm(workshop, { recursive: true, force: true });
      await rename(this.folderOf(model), workshop);
    }
    await this.dropVariant(model);
    await mkdir(workshop, { recursive: true });
    for (const [file, part] of parts(model, model.files, "download", job)) {
      await download(source, file, path.join(workshop, file.name), part);
    }
    if (!(await this.dropDamaged(model, model.files, workshop, job))) {
      throw new Problem(`The copy of ${model.title} was damaged, and was thrown away: try again.`, "corrupt");
    }
    const report = (done: number) => job.report({ model: model.id, phase: "prepare", done, total: 1 });
    await prepare(model, workshop, this.shipped, { signal: job.signal, report });

    const hashed = model.files.filter(({ sha256 }) => sha256);
    const given = [RECEIPT, ...hashed.map(({ name }) => name)];
    const built = (await readdir(workshop)).filter((name) => !given.includes(name));
    const files = [...hashed, ...(await Promise.all(built.map((name) => describe(path.join(workshop, name)))))];
    await writeFile(path.join(workshop, RECEIPT), JSON.stringify({ recipe: this.versionOf(model), files }));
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

  private outdatedBy({ replaces }: Model): string[] {
    return replaces ? [replaces, `${replaces}.partial`].map((name) => path.join(this.folder, name)) : [];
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
}

/** Each file, with a job whose progress counts toward that of all the files. */
function parts(model: Model, files: HubFile[], phase: InstallProgress["phase"], job: Job<InstallProgress>) {
  return files.map((file, index): [HubFile, Job<number>] => {
    const [before, total] = [bytesOf(files.slice(0, index)), bytesOf(files)];
    const report = (done: number) => job.report({ model: model.id, phase, done: before + done, total });
    return [file, { signal: job.signal, report }];
  });
}
