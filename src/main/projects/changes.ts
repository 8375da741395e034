/** Works out which files an edit touches, and what each may be expected to hold beforehand. */
import { isDeepStrictEqual } from "node:util";
import { hasText, type SceneContent, type Waiting } from "../../shared/project";
import { type Change, jsonOf, mapFiles, type Source } from "./disk";
import {
  decodeScene,
  encodeScene,
  type Entry,
  FORMAT,
  keptAs,
  type Manifest,
  MANIFEST,
  markdownFile,
  parseVersioned,
  Sidecar,
  sidecarFile,
  SPARE,
  type StoredScene,
} from "./format";
import type { Loaded } from "./load";

export interface Edit {
  /** An entry that is no longer in the binder loses its files. */
  manifest?: Partial<Manifest>;
  /** Read each of these scenes first: only what was read may be overwritten. */
  scenes?: Map<string, SceneContent>;
  /** For some of those scenes. The others keep what waits for them. */
  waiting?: Map<string, Waiting>;
  /** The scenes' present files are a second version, to be kept beside them. */
  keepBoth?: boolean;
  /** Other files to remove. */
  drop?: string[];
  /** It counts toward the day's words. */
  typed?: boolean;
}

/** What an edit starts from. */
export interface Before {
  source: Source;
  binder: Entry[];
  scenes: Map<string, StoredScene>;
  damage: Map<string, string>;
  stamp: string;
}

function change(file: string, bytes: Buffer | null, expected: Buffer | null, stamp: string, damaged = false) {
  return { file, bytes, expected: damaged ? null : expected, keepAs: keptAs(file, stamp, damaged) };
}

/** `project.json`, if it has new bytes, and its spare, which is brought up to it whatever it held. */
export async function manifestChanges({ source, bytes, repair }: Loaded, json: Buffer | null, stamp: string) {
  const latest = json ?? bytes;
  const spare = await source.read(SPARE).catch(() => null);
  return [
    ...(json ? [change(MANIFEST, json, bytes, stamp, repair === "rebuilt")] : []),
    ...(latest && !spare?.equals(latest) ? [change(SPARE, latest, spare, stamp, !spare)] : []),
  ];
}

export async function changesOf(before: Before, binder: Entry[], edit: Edit) {
  const { source, stamp, damage } = before;
  const old = new Map(before.binder.map((entry) => [entry.id, entry]));
  const written = new Map<string, StoredScene>();

  function write(entry: Entry, content: SceneContent): Change[] {
    const { id } = entry;
    const stored = before.scenes.get(id);
    const { markdown, json } = encodeScene(entry, content, stored?.sidecar, edit.waiting?.get(id));
    written.set(id, decodeScene({ markdown, json }, markdownFile(id)));
    const expected = edit.keepBoth ? undefined : stored;
    return [
      change(markdownFile(id), markdown, expected?.markdown ?? null, stamp, damage.has(id)),
      change(sidecarFile(id), json, expected?.json ?? null, stamp, damage.has(id) || !stored?.sidecar),
    ];
  }

  /** A sidecar repeats its entry. `project.json` is what counts, so one that cannot be read is left as it is. */
  async function repeat(item: Entry): Promise<Change[]> {
    const file = sidecarFile(item.id);
    const bytes = await source.read(file).catch(() => undefined);
    if (bytes === undefined) return [];
    const sidecar = parseVersioned(Sidecar, bytes);
    return [change(file, jsonOf({ ...sidecar, format: FORMAT, item }), bytes, stamp, !sidecar)];
  }

  async function remove(file: string): Promise<Change> {
    const bytes = await source.read(file).catch(() => null);
    return change(file, null, bytes, stamp, !bytes);
  }

  const touched = binder.filter((entry) => edit.scenes?.has(entry.id) || !isDeepStrictEqual(entry, old.get(entry.id)));
  const writes = await mapFiles(touched, async (entry) => {
    const content = edit.scenes?.get(entry.id);
    return content ? write(entry, content) : repeat(entry);
  });
  for (const { id } of binder) old.delete(id);
  const gone = [...old.values()].flatMap((entry) => [
    sidecarFile(entry.id),
    ...(hasText(entry) ? [markdownFile(entry.id)] : []),
  ]);
  const removals = await mapFiles([...gone, ...(edit.drop ?? [])], remove);
  return { changes: [...writes.flat(), ...removals], written };
}
