/**
 * Changes several files as one. The new files are first written to `.pending/`, and then a plan that lists them.
 * Until the plan is there, nothing has changed. Once it is, only renames remain, and whoever comes next finishes them.
 */
import { randomUUID } from "node:crypto";
import path from "node:path";
import { z } from "zod";
import { type Files, hashOf } from "./files";
import { jsonOf, parseJson } from "./json";
import { mapFiles } from "./pace";

export interface Change {
  /** Relative to the project, with "/". */
  file: string;
  /** Null removes the file. */
  bytes: Buffer | null;
  /** The only bytes that may be overwritten. Anything else found there is moved to `keepAs`. */
  expected: Buffer | null;
  keepAs: string;
}

/** Files by relative path, from a folder or an archive. */
export interface Source {
  read(file: string): Promise<Buffer | null>;
  list(folder: string): Promise<string[]>;
}

/** A plan is read from the project, so its paths are as untrusted as the rest. */
export const ProjectPath = z
  .string()
  .regex(/^((spare-)?project([^a-z/\\][^/\\]*)?\.json|(scenes|damaged)\/[^./\\][^/\\]*)$/);

const Plan = z.array(
  z.object({ file: ProjectPath, staged: z.uuid().nullable(), expected: z.string().nullable(), keepAs: ProjectPath }),
);
type Plan = z.output<typeof Plan>;

const PENDING = ".pending";
const PLAN = "plan.json";

export async function commit(files: Files, folder: string, changes: Change[]): Promise<void> {
  await finishPending(files, folder);
  if (changes.length === 0) return;
  const pending = path.join(folder, PENDING);
  await files.makeFolder(pending);
  const plan = await mapFiles(changes, async ({ file, bytes, expected, keepAs }) => {
    const staged = randomUUID();
    if (bytes) await files.create(path.join(pending, staged), bytes);
    return { file, staged: bytes && staged, expected: expected && hashOf(expected), keepAs };
  });
  await files.flushFolder(pending);
  await files.replace(path.join(pending, PLAN), jsonOf(Plan.parse(plan)));
  await carryOut(files, folder, plan, new Set(plan.map(({ staged }) => staged)));
}

/** Completes a commit that was cut off after its plan, and clears away one that was cut off before. */
async function finishPending(files: Files, folder: string): Promise<void> {
  const { plan, names } = await readPending(files, folder);
  if (plan) await carryOut(files, folder, plan, new Set(names));
  for (const name of names) await files.remove(path.join(folder, PENDING, name));
}

async function readPending(files: Files, folder: string) {
  const names = await files.list(path.join(folder, PENDING));
  const plan = names.includes(PLAN) ? parseJson(Plan, await files.read(path.join(folder, PENDING, PLAN))) : null;
  return { plan, names };
}

/** Safe to repeat: a step whose staged file has gone is done. */
async function carryOut(files: Files, folder: string, plan: Plan, waiting: Set<string | null>): Promise<void> {
  const at = (file: string) => path.join(folder, file);
  const touched = new Set(plan.map(({ file }) => path.dirname(at(file))));
  for (const inner of touched) if (inner !== folder) await files.makeFolder(inner);

  for (const { file, staged, expected, keepAs } of plan) {
    if (staged && !waiting.has(staged)) continue;
    if (await isUnexpected(files, at(file), expected)) {
      await files.makeFolder(path.dirname(at(keepAs)));
      await files.rename(at(file), at(keepAs));
      touched.add(path.dirname(at(keepAs)));
    }
    if (staged) await files.rename(path.join(folder, PENDING, staged), at(file));
    else await files.remove(at(file));
  }
  for (const inner of touched) await files.flushFolder(inner);
  await files.remove(path.join(folder, PENDING, PLAN));
}

async function isUnexpected(files: Files, file: string, expected: string | null): Promise<boolean> {
  if (expected === null) return (await files.stat(file)) !== null;
  const found = await files.read(file);
  return found !== null && hashOf(found) !== expected;
}

export interface FolderSource extends Source {
  /** It overlays a commit that was cut off, and is out of date once that is finished. */
  unfinished: boolean;
}

/** The folder as it will be once any commit under way is complete. It writes nothing. */
export async function folderSource(files: Files, folder: string): Promise<FolderSource> {
  const steps = new Map((await readPending(files, folder)).plan?.map((step) => [step.file, step]));
  const readInPlace = (file: string) => files.read(path.join(folder, file));
  return {
    unfinished: steps.size > 0,
    async read(file) {
      const step = steps.get(file);
      if (!step) return readInPlace(file);
      return step.staged ? ((await readInPlace(`${PENDING}/${step.staged}`)) ?? readInPlace(file)) : null;
    },
    async list(inner) {
      const names = new Set(await files.list(path.join(folder, inner)));
      for (const { file, staged } of steps.values()) {
        if (path.posix.dirname(file) === inner) names[staged ? "add" : "delete"](path.posix.basename(file));
      }
      return [...names].sort();
    },
  };
}
