import path from "node:path";
import { z } from "zod";
import type { Snapshot } from "../../../shared/history";
import { grouped } from "../../../shared/lists";
import { queue } from "../../../shared/queue";
import { type Files, type FileSet, jsonOf, mapFiles, parseJson } from "../disk";
import { stampOf, timeOf } from "../format";
import { fingerprintOf, unzip, zip } from "./archive";
import { expired } from "./rotation";

const Label = z.object({
  kind: z.enum(["automatic", "named", "safety", "rescue"]),
  name: z.string(),
  words: z.number(),
  folder: z.string().optional(),
});
export type Label = z.output<typeof Label>;

/** An archive that has lost its label is never rotated away, since it may have had a name. */
const UNLABELLED: Label = { kind: "named", name: "", words: 0 };

/** How far ahead of the clock a copy's date may be, and still be believed. */
const LEEWAY_MS = 60_000;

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

  private isFromFuture({ id }: { id: string }): boolean {
    return timeOf(id).getTime() > this.now().getTime() + LEEWAY_MS;
  }

  /** One that is dated in the future was made under a wrong clock, at some time past, and so comes last. */
  newestFirst<Copy extends { id: string }>(copies: Copy[]): Copy[] {
    const sorted = copies.toSorted((a, b) => (a.id < b.id ? 1 : -1));
    return [...sorted.filter((copy) => !this.isFromFuture(copy)), ...sorted.filter((copy) => this.isFromFuture(copy))];
  }

  /** Newest first. */
  async ids(): Promise<string[]> {
    const ids = (await this.files.list(this.folder)).flatMap((name) => ARCHIVE.exec(name)?.[1] ?? []);
    const dated = ids.filter((id) => timeOf(id).getTime() > 0);
    return this.newestFirst(dated.map((id) => ({ id }))).map(({ id }) => id);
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

  /** Returns its id. An automatic copy is not made if the newest one of its folder holds the same, and is whole. */
  add(contents: FileSet, label: Label, time?: Date): Promise<string> {
    return this.inTurn(async () => {
      const fingerprint = fingerprintOf(contents);
      const all = await this.list();
      const newest = all.find((copy) => copy.folder === label.folder && !this.isFromFuture(copy))?.id;
      const same = label.kind === "automatic" && newest?.endsWith(fingerprint) ? newest : undefined;
      if (same && (await this.read(same).catch(() => null))) return same;
      let stamp = (time ?? this.now()).getTime();
      while (all.some(({ id }) => id.startsWith(stampOf(new Date(stamp))))) stamp++;
      const id = `${stampOf(new Date(stamp))}-${fingerprint}`;
      await this.files.makeFolder(this.folder);
      await this.files.replace(this.file(id, "json"), jsonOf(label));
      await this.files.replace(this.file(id, "zip"), await zip(contents));
      // Too many old copies do no harm, so a failure here must not fail the new one.
      if (same) await this.remove(same).catch(() => {});
      await this.rotate([
        { id, time: timeOf(id).toISOString(), ...label },
        ...all.filter((copy) => copy.id !== same),
      ]).catch(() => {});
      return id;
    });
  }

  async remove(id: string): Promise<void> {
    if (!(await this.ids()).includes(id)) return;
    await this.files.remove(this.file(id, "zip"));
    await this.files.discard(this.file(id, "json"));
  }

  /** Copies make way only for those of their own kind and folder. None can be judged by a date in the future. */
  private async rotate(copies: Snapshot[]): Promise<void> {
    const rotating = copies.filter((copy) => copy.kind !== "named" && !this.isFromFuture(copy));
    for (const alike of grouped(rotating, ({ kind, folder }) => `${kind} ${folder}`)) {
      for (const { id } of expired(alike, this.keep, alike[0]?.kind === "rescue")) await this.remove(id);
    }
  }
}
