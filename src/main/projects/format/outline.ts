import path from "node:path";
import { Problem } from "../../../shared/problem";
import { ItemDetails, newId } from "../../../shared/project";
import { mapFiles, type Source } from "../disk";
import { mend } from "./binder";
import { originalOf } from "./copies";
import type { Tally } from "./scene";
import { type Entry, FORMAT, ItemId, Manifest, MANIFEST, parseVersioned, Sidecar, sidecarFile, SPARE } from "./schema";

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

/** Whether files that have newly appeared in `scenes/` could add to the binder, or settle a guess in it. */
export function hasNewcomers(names: string[], binder: Entry[]): boolean {
  const ids = new Set(binder.map(({ id }) => id));
  const guesses = new Set(binder.flatMap(({ id, guessed }) => (guessed ? id : [])));
  const isNew = (id: string) => !ids.has(id) && !originalOf(id, ids);
  return idsOf(names, ".md").some(isNew) || idsOf(names, ".json").some((id) => isNew(id) || guesses.has(id));
}

/**
 * Reads `project.json` and the sidecars, and makes up for what the first lacks from the second.
 * If it is lost, `held` stands in for it, or else its spare or `earlier` gives what no sidecar repeats.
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
  const base =
    stored ?? held ?? parseVersioned(Manifest, await source.read(SPARE).catch(() => null)) ?? (await earlier?.());
  if (!base && sidecars.length === 0) {
    throw new Problem(
      `“${folder}” is not a Throughline project: choose a folder with a project.json.`,
      "not-a-project",
    );
  }

  const present = new Set([...idsOf(names, ".md"), ...idsOf(names, ".json")]);
  // An older `project.json` may list scenes that have since been merged away. One that is on its way rejoins by its sidecar.
  const wasHeld = new Set(held?.binder.map(({ id }) => id));
  const isReal = (entry: Entry) => present.has(entry.id) || wasHeld.has(entry.id) || Boolean(stored && !held);
  const listed = base?.binder.filter(isReal) ?? [];
  const repeated = sidecars.map(({ item }) => item);
  const sure = new Set(repeated.flatMap(({ id, guessed }) => (guessed ? [] : id)));
  const standing = listed.filter(({ id, guessed }) => !(guessed && sure.has(id)));
  const known = stored ? [...repeated, ...standing] : [...standing, ...repeated];
  const ids = new Set(known.map(({ id }) => id));
  const loose = idsOf(names, ".md")
    .filter((id) => !ids.has(id) && !originalOf(id, ids))
    .map((id): Entry => ({
      id,
      kind: "scene",
      parent: "",
      order: 0,
      guessed: true,
      ...ItemDetails.parse({ title: id }),
    }));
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
