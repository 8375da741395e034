import { readFile } from "node:fs/promises";
import path from "node:path";
import type { z } from "zod";

export async function readConfig<Config>(folder: string, schema: z.ZodType<Config>): Promise<Config> {
  return schema.parse(JSON.parse(await readFile(path.join(folder, "config.json"), "utf8")));
}
