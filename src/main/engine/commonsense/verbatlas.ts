/** VerbAtlas (Di Fabio et al. 2019) gives PropBank's rolesets shared frames, and their numbered arguments names. */
import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import type { Imported } from "../../../shared/knowledge";
import { Problem } from "../../../shared/problem";
import type { Database } from "../storage";

export interface Frame {
  name: string;
  /** By PropBank's argument: "ARG0" is the "Agent". */
  roles: Record<string, string>;
}

async function rowsOf(folder: string, name: string): Promise<string[][]> {
  const files = await readdir(folder, { recursive: true });
  const file = files.find((one) => path.basename(one).toLowerCase() === name.toLowerCase());
  if (!file) throw new Problem(`That folder has no ${name}: choose the folder that VerbAtlas unpacks into.`);
  const text = await readFile(path.join(folder, file), "utf8");
  return text.split(/[\r\n]+/).map((line) => line.trim().split("\t"));
}

export async function importVerbAtlas(database: Database, folder: string): Promise<Imported> {
  const names = new Map((await rowsOf(folder, "VA_frame_info.tsv")).map(([id, name]) => [id, name]));
  const rows = await rowsOf(folder, "pb2va.tsv");
  const frames = rows.flatMap(([mapping = "", ...pairs]) => {
    const [roleset = "", id] = mapping.split(">");
    const roles = Object.fromEntries(pairs.map((pair) => pair.replace(/^A/, "ARG").split(">") as [string, string]));
    const name = names.get(id);
    return name ? [[roleset, JSON.stringify({ name, roles } satisfies Frame)]] : [];
  });
  if (frames.length === 0) throw new Problem("That folder's files hold no frame: unpack VerbAtlas again.");
  await database.exec("BEGIN IMMEDIATE; DELETE FROM frames");
  await database.insert("frames", frames);
  await database.exec("COMMIT");
  return { source: "VerbAtlas", rows: rows.length, edges: frames.length };
}
