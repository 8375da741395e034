import { readFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { ROLES } from "../../../../shared/models";

const HubFile = z.object({ name: z.string(), bytes: z.int(), sha256: z.string() });

const Model = z.object({
  id: z.string(),
  title: z.string(),
  role: z.enum(ROLES),
  repository: z.string(),
  revision: z.string(),
  licence: z.string(),
  isDefault: z.boolean(),
  bits: z.literal([4, 8]),
  /** A low-rank adapter to merge in, as a path within the shipped models. */
  adapter: z.string().optional(),
  files: z.array(HubFile),
});

export type HubFile = z.infer<typeof HubFile>;
export type Model = z.infer<typeof Model>;

/** The models on offer. Writers stand in order of preference. */
export function readCatalogue(shipped: string): Model[] {
  return z.array(Model).parse(JSON.parse(readFileSync(path.join(shipped, "catalogue.json"), "utf8")));
}
