import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { mkdir, readdir, rm, statfs } from "node:fs/promises";
import path from "node:path";
import type { InstallProgress, ModelState } from "../../../../shared/models";
import { Problem } from "../../../../shared/problem";
import type { Job } from "../../../../shared/rpc";
import { type Waiting, whileLocked } from "../../storage";
import { graphVersionOf, prepare } from "../graphs";
import { fromFolder, fromHub } from "./added";
import { changeCatalogue, type Model, readCatalogue, sourcesOf } from "./catalogue";
import { describe, hub } from "./download";
import { bytesIn, bytesOf, downloadAll, dropDamaged } from "./files";
import { folderSource, locate } from "./folder-source";
import { dropReceipt, RECEIPT, receiptIn, writeReceipt } from "./receipt";
import { rename } from "./rename";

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
    await changeCatalogue(this.folder, (all) => [...all.filter(({ id }) => id !== model.id), model]);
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
    return receiptIn(this.folderOf(model))?.recipe === this.versionOf(model);
  }

  /** Changes whenever the model's answers could. */
  versionOf({ role, adapter, jobs, bits, revision }: Model): string {
    const made = `${graphVersionOf(role)} ${bits} ${revision}`;
    let version = this.versions.get(made + adapter);
    if (!version) {
      const hash = createHash("sha256").update(made);
      for (const file of [adapter, ...Object.values(jobs ?? {})])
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
      const fetchedBytes = bytesIn(place, files);
      const installed = this.isInstalled(model);
      const origin = this.isAdded(model) && { origin: model.folder ? ("folder" as const) : ("hub" as const) };
      const upgrade = this.outdatedBy(model).some((folder) => existsSync(folder)) && { isUpgrade: true };
      const spareBytes = bytesIn(place, sourcesOf(model));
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

  /** If another process is installing it, this shows how far that has come, and takes over if it stops. */
  async install(model: Model, folder: string | undefined, job: Job<InstallProgress>): Promise<void> {
    if (this.isInstalled(model)) return;
    const total = bytesOf(model.files);
    const onWait = () =>
      job.report({ model: model.id, phase: "download", done: bytesIn(this.workshopOf(model), model.files), total });
    try {
      await this.alone(model, () => this.build(model, folder, job), { signal: job.signal, onWait });
    } catch (cause) {
      if ((cause as NodeJS.ErrnoException).code !== "ENOSPC") throw cause;
      const room = `${((1.6 * total) / 1e9).toFixed(1)} GB`;
      throw new Problem(`The disk is full: make ${room} of room and try again to resume.`, "disk-full", { cause });
    }
  }

  /** Checks every file. A damaged model stops counting as installed, and the next install mends it. */
  verify(model: Model, job: Job<InstallProgress>): Promise<boolean> {
    const folder = this.folderOf(model);
    async function check(): Promise<boolean> {
      const whole = await dropDamaged(model, receiptIn(folder)?.files ?? model.files, folder, job);
      if (!whole) await dropReceipt(folder);
      return whole;
    }
    return this.alone(model, check, { signal: job.signal });
  }

  remove(model: Model): Promise<void> {
    return this.alone(model, async () => {
      await this.dropVariant(model);
      await rm(this.workshopOf(model), { recursive: true, force: true });
      if (existsSync(this.folderOf(model))) await rename(this.folderOf(model), this.workshopOf(model));
      await rm(this.workshopOf(model), { recursive: true, force: true });
      if (this.isAdded(model)) await changeCatalogue(this.folder, (all) => all.filter(({ id }) => id !== model.id));
    });
  }

  /** Deletes the weights that an installed writer was prepared from. It stays installed. */
  dropDownload(model: Model): Promise<void> {
    return this.alone(model, async () => {
      const folder = this.folderOf(model);
      const receipt = receiptIn(folder);
      if (!receipt || model.role !== "writer" || !this.isInstalled(model))
        throw new Problem(`${model.title} is not an installed writer, so it has no download to spare.`, "bad-call");
      const names = sourcesOf(model).map(({ name }) => name);
      await writeReceipt(folder, { ...receipt, files: receipt.files.filter(({ name }) => !names.includes(name)) });
      for (const name of names) await rm(path.join(folder, name), { force: true });
    });
  }

  /** Changes a model's files while no other call does, in this process or another. */
  alone<Result>(model: Model, work: () => Promise<Result>, waiting?: Waiting): Promise<Result> {
    return whileLocked(path.join(this.folder, `.${model.id}.lock`), work, waiting);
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
    // Whoever had the lock before may have built it.
    if (this.isInstalled(model)) return;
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
    await downloadAll(model, source, workshop, job);
    if (!(await dropDamaged(model, model.files, workshop, job))) {
      throw new Problem(`The copy of ${model.title} was damaged, and was thrown away: try again.`, "corrupt");
    }
    const report = (done: number) => job.report({ model: model.id, phase: "prepare", done, total: 1 });
    await prepare(model, workshop, this.shipped, { signal: job.signal, report });

    const hashed = model.files.filter(({ sha256 }) => sha256);
    const given = [RECEIPT, ...hashed.map(({ name }) => name)];
    const built = (await readdir(workshop)).filter((name) => !given.includes(name));
    const files = [...hashed, ...(await Promise.all(built.map((name) => describe(path.join(workshop, name)))))];
    await writeReceipt(workshop, { recipe: this.versionOf(model), files });
    await rename(workshop, this.folderOf(model));
    for (const outdated of this.outdatedBy(model)) await rm(outdated, { recursive: true, force: true });
  }

  private outdatedBy({ replaces }: Model): string[] {
    return replaces ? [replaces, `${replaces}.partial`].map((name) => path.join(this.folder, name)) : [];
  }

  private workshopOf(model: Model): string {
    return `${this.folderOf(model)}.partial`;
  }
}
