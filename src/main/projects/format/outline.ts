import path from "node:path";
import { Problem } from "../../../shared/problem";
import { ItemDetails, newId } from "../../../shared/project";
import { mapFiles, type Source } from "../disk";
import { mend } from "./binder";
import { originalOf } from "./copies";
import type { Tally } from "./scene";
import { type Entry, FORMAT, ItemId, Manifest, MANIFEST, parseVersioned, Sidecar, sidecarFile } from "./schema";

/** All that is known of a project without reading its prose. */
export interface Outline {
  manifest: Manifest;
  /** What `project.json` holds, even if it is damaged. */
  bytes: Buffer | null;
  /** "extended": the folder holds items that `project.json` lacks. "rebuilt": it is lost or damaged. */
  repair: "extended" | "rebuilt" | null;
  /** The names in `scenes/`. */
  names: string[];
  tallies: Map<string, Tally>;
}

const idsOf = (names: string[], extension: string) =>
  names
    .filter((name) => name.endsWith(extension))
    .map((name) => name.slice(0, -extension.length))
    .filter((id) => ItemId.safeParse(id).success);

/**
 * Reads `project.json` and the sidecars, and makes up for what the first lacks from the second.
 * If it is lost, `held` stands in for it, or else `earlier` gives what no sidecar repeats.
 */
export async function readOutline(
  source: Source,
  folder: string,
  { held, earlier }: { held?: Manifest; earlier?: () => Promise<Manifest | null> } = {},
): Promise<Outline> {
  const bytes = await source.read(MANIFEST);
  const stored = parseVersioned(Manifest, bytes);
  const names = await source.list("scenes");
  const found = await mapFiles(idsOf(names, ".json"), async (id) => {
    // One that cannot be read is reported when its scene is.
    const sidecar = parseVersioned(Sidecar, await source.read(sidecarFile(id)).catch(() => null));
    return sidecar?.item.id === id ? [sidecar] : [];
  });
  const sidecars = found.flat();
  const base = stored ?? held ?? (await earlier?.());
  if (!base && sidecars.length === 0) {
    throw new Problem(
      `“${folder}” is not a Throughline project: choose a folder with a project.json.`,
      "not-a-project",
    );
  }

  const present = new Set([...idsOf(names, ".md"), ...idsOf(names, ".json")]);
  const listed = (stored ?? held)?.binder ?? base?.binder.filter(({ id }) => present.has(id)) ?? [];
  const repeated = sidecars.map(({ item }) => item);
  const known = stored ? [...repeated, ...listed] : [...listed, ...repeated];
  const ids = new Set(known.map(({ id }) => id));
  const loose = idsOf(names, ".md")
    .filter((id) => !ids.has(id) && !originalOf(id, ids))
    .map((id): Entry => ({ id, kind: "scene", parent: "", order: 0, ...ItemDetails.parse({ title: id }) }));
  const binder = mend([...known, ...loose]);

  const blank = () => Manifest.parse({ format: FORMAT, id: newId(), title: path.basename(folder), binder: [] });
  return {
    manifest: { ...(base ?? blank()), binder },
    bytes,
    repair: !stored ? "rebuilt" : binder.length > stored.binder.length ? "extended" : null,
    names,
    tallies: new Map(sidecars.map(({ item, words, generatedWords }) => [item.id, { words, generatedWords }])),
  };
}
