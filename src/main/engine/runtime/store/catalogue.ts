import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import writeFileAtomic from "write-file-atomic";
import { z } from "zod";
import { sum } from "../../../../shared/lists";
import { ROLES } from "../../../../shared/models";
import { whileLocked } from "../../storage";

/** A folder, and the hub for its small files, give no hash. */
const HubFile = z.object({ name: z.string(), bytes: z.int(), sha256: z.string().optional() });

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
  /** The adapters for the judge's other jobs. Each gets a graph of its own, for one adapter did two jobs worse. */
  jobs: z.object({ conflicts: z.string(), answers: z.string() }).optional(),
  /** The id of the model that an earlier release had in its place, which installing this one deletes. */
  replaces: z.string().optional(),
  files: z.array(HubFile),
  /** Where an added model is copied from, if not from the hub. */
  folder: z.string().optional(),
});

export type HubFile = z.infer<typeof HubFile>;
export type Model = z.infer<typeof Model>;

/** Its download has 16 bits a weight. */
export const weightsOf = ({ files }: Model) => sum(files.map(({ bytes }) => bytes)) / 2;

/** A writer of this size can be trusted with a whole paragraph. */
export const isLargeModel = (model: Model) => model.role === "writer" && weightsOf(model) >= 2e9;

/** The downloaded weights, which a model does not read once it is prepared. */
export const sourcesOf = ({ files }: Model) => files.filter(({ name }) => name.endsWith(".safetensors"));

const catalogueIn = (folder: string) => path.join(folder, "catalogue.json");

/** The models on offer. Writers stand in order of preference. */
export function readCatalogue(folder: string): Model[] {
  const file = catalogueIn(folder);
  return existsSync(file) ? z.array(Model).parse(JSON.parse(readFileSync(file, "utf8"))) : [];
}

export function changeCatalogue(folder: string, change: (models: Model[]) => Model[]): Promise<void> {
  const write = () => writeFileAtomic(catalogueIn(folder), JSON.stringify(change(readCatalogue(folder)), null, 2));
  return whileLocked(path.join(folder, ".catalogue.json.lock"), write);
}
