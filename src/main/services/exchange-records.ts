/**
 * What each export sent, kept in the project's `exports/` for when a copy comes back. Each record lists its scenes, and
 * each scene's text is stored once, under its hash. Files are only ever added, so this needs no lock.
 */
import { createHash } from "node:crypto";
import { access, mkdir, readdir, readFile } from "node:fs/promises";
import path from "node:path";
import writeWhole from "write-file-atomic";
import { z } from "zod";
import { type Sent, SentPlace, SentText } from "../formats";
import { trueFolder } from "../projects";

const RECORDS = "exports";

const Record = z.object({
  file: z.string(),
  time: z.string(),
  title: z.string(),
  format: z.string(),
  headings: z.array(z.string()),
  pages: z.array(z.string()),
  scenes: z.array(SentPlace.extend({ text: z.string().regex(/^[0-9a-f]+$/) })),
});

/** `file` is the name of the file that was written, or imported. */
export type Recorded = Sent & { file: string; time: string };

const hashOf = (json: string) => createHash("sha256").update(json).digest("hex").slice(0, 20);
const textFile = (folder: string, hash: string) => path.join(folder, RECORDS, "texts", `${hash}.json`);

export async function record(project: string, file: string, sent: Sent): Promise<void> {
  const folder = await trueFolder(project);
  await mkdir(path.join(folder, RECORDS, "texts"), { recursive: true });
  const scenes = [];
  for (const { prose, comments, ...place } of sent.scenes) {
    const json = JSON.stringify({ prose, comments });
    const text = hashOf(json);
    await access(textFile(folder, text)).catch(() => writeWhole(textFile(folder, text), json, { fsync: false }));
    scenes.push({ ...place, text });
  }
  const listed = { ...sent, file: path.basename(file), scenes };
  const name = path.join(folder, RECORDS, `${hashOf(JSON.stringify(listed))}.json`);
  await writeWhole(name, JSON.stringify({ ...listed, time: new Date().toISOString() }));
}

const parsed = <Schema extends z.ZodType>(schema: Schema, file: string) =>
  readFile(file, "utf8")
    .then((json) => schema.parse(JSON.parse(json)))
    .catch(() => undefined);

/** Newest first. One that is damaged, or has not all arrived from another computer, is passed over. */
export async function recordsOf(project: string): Promise<Recorded[]> {
  const folder = await trueFolder(project);
  const names = await readdir(path.join(folder, RECORDS)).catch(() => []);
  const texts = new Map<string, z.output<typeof SentText> | undefined>();
  const records: Recorded[] = [];
  for (const name of names.filter((name) => name.endsWith(".json"))) {
    const listed = await parsed(Record, path.join(folder, RECORDS, name));
    if (!listed) continue;
    for (const { text } of listed.scenes) {
      if (!texts.has(text)) texts.set(text, await parsed(SentText, textFile(folder, text)));
    }
    if (listed.scenes.some(({ text }) => !texts.get(text))) continue;
    records.push({ ...listed, scenes: listed.scenes.map(({ text, ...place }) => ({ ...place, ...texts.get(text)! })) });
  }
  return records.sort((a, b) => b.time.localeCompare(a.time));
}
