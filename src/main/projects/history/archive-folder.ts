import path from "node:path";
import { z } from "zod";
import type { Snapshot } from "../../../shared/history";
import { queue } from "../../../shared/queue";
import { type Files, type FileSet, jsonOf, mapFiles, parseJson } from "../disk";
import { stampOf, timeOf } from "../format";
import { fingerprintOf, unzip, zip } from "./archive";
import { expired } from "./rotation";

const Label = z.object({ kind: z.enum(["automatic", "named", "safety"]), name: z.string(), words: z.number() });
export type Label = z.output<typeof Label>;

/** An archive that has lost its label is never rotated away, since it may have had a name. */
const UNLABELLED: Label = { kind: "named", name: "", words: 0 };

const ARCHIVE = /^(\d{8}-\d{6}-\d{3}-[0-9a-f]{12})\.zip$/;

/** A folder of dated archives, each with a label beside it. An id is the time and a fingerprint of the content. */
export class ArchiveFolder {
  private readonly inTurn = queue();

  /** @param keep How many of the newest are safe from rotation, of each kind that rotates. */
  constructor(
    private readonly files: Files,
    readonly folder: string,
    private readonly keep: number,
    private readonly now: () => Date,
  ) {}

  private file(id: string, extension: "zip" | "json"): string {
    return path.join(this.folder, `${id}.${extension}`);
  }

  /** Newest first. */
  async ids(): Promise<string[]> {
    const ids = (await this.files.list(this.folder)).flatMap((name) => ARCHIVE.exec(name)?.[1] ?? []);
    return ids.filter((id) => timeOf(id).getTime() > 0).reverse();
  }

  async list(): Promise<Snapshot[]> {
    return mapFiles(await this.ids(), async (id) => {
      const label = parseJson(Label, await this.files.read(this.file(id, "json")).catch(() => null));
      return { id, time: timeOf(id).toISOString(), ...(label ?? UNLABELLED) };
    });
  }

  async read(id: string): Promise<FileSet> {
    const archive = (await this.ids()).includes(id) ? await this.files.read(this.file(id, "zip")) : null;
    return unzip(archive, id.replace(/.*-/, ""));
  }

  /** Returns its id. An automatic copy is not made if the newest one holds the same. */
  add(contents: FileSet, label: Label): Promise<string> {
    return this.inTurn(async () => {
      const fingerprint = fingerprintOf(contents);
      const [newest] = await this.ids();
      if (label.kind === "automatic" && newest?.endsWith(fingerprint)) return newest;
      const now = this.now();
      const taken = newest?.startsWith(stampOf(now));
      const id = `${stampOf(new Date(now.getTime() + (taken ? 1 : 0)))}-${fingerprint}`;
      await this.files.makeFolder(this.folder);
      await this.files.replace(this.file(id, "json"), jsonOf(label));
      await this.files.replace(this.file(id, "zip"), await zip(contents));
      // Too many old copies do no harm, so a failure here must not fail the new one.
      await this.rotate(id).catch(() => {});
      return id;
    });
  }

  async remove(id: string): Promise<void> {
    if (!(await this.ids()).includes(id)) return;
    await this.files.remove(this.file(id, "zip"));
    await this.files.discard(this.file(id, "json"));
  }

  private async rotate(added: string): Promise<void> {
    const all = await this.list();
    for (const kind of ["automatic", "safety"]) {
      const copies = all.filter((copy) => copy.kind === kind);
      for (const { id } of expired(copies, this.keep, this.now())) if (id !== added) await this.remove(id);
    }
  }
}
