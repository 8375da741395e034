/** Opening, saving, searching and history, through the service, on a novel and on ten times that. */
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { createProject } from "../../src/main/projects";
import { RHYTHM } from "../../src/main/projects/upkeep";
import { projectService } from "../../src/main/services/projects";
import type { NewItem } from "../../src/shared/project";
import { chaptersOf, proseOf } from "../book";

async function median(runs: number, work: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return Math.round(times.sort((a, b) => a - b)[runs >> 1]!);
}

async function measure(total: number): Promise<Record<string, number>> {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), "throughline-bench-"));
  const folder = path.join(home, "book");
  const notes: NewItem[] = [{ id: "long", kind: "note", prose: proseOf(20_000) }];
  const content = { title: "Bench", manuscript: chaptersOf(total), notes };
  const create = await median(1, () => createProject(folder, content));
  const { handlers, close } = projectService({ home, rhythm: { ...RHYTHM, start: RHYTHM.backup } });
  const job = { signal: new AbortController().signal, report() {} };
  const read = (id: string) => handlers["scenes.read"]({ folder, id }, job);
  const query = { text: "Mara's", matchCase: false, wholeWord: true };
  const find = () => handlers["projects.find"]({ folder, query }, job);

  async function saves(id: string) {
    const scene = await read(id);
    return median(15, async () => {
      scene.prose[0]?.runs.push({ text: " more" });
      scene.version = (await handlers["scenes.save"]({ folder, id, base: scene.version, content: scene }, job)).version;
    });
  }

  const figures = {
    "create the project": create,
    "open, and read a scene": await median(1, async () => {
      await handlers["projects.open"]({ folder, takeOver: false }, job);
      await read("c9s0");
    }),
    "first search": await median(1, find),
    "later searches": await median(5, find),
    "save a 1,500-word scene": await saves("c9s0"),
    "save a 20,000-word scene": await saves("long"),
    "move a scene": await median(5, () =>
      handlers["binder.move"]({ folder, id: "c1s1", parent: "c2", before: null }, job),
    ),
    "take a snapshot": await median(3, () => handlers["history.take"]({ folder, name: "" }, job)),
    "replace in every scene": await median(1, async () => {
      const scenes = (await find()).scenes.map((scene) => ({ ...scene, skip: [] }));
      await handlers["projects.replace"]({ folder, query, replacement: "Ann’s", scenes }, job);
    }),
    "close, with a snapshot and a backup": await median(1, close),
  };
  fs.rmSync(home, { recursive: true });
  return figures;
}

export async function run(): Promise<void> {
  const [novel, tenfold] = [await measure(120_000), await measure(1_200_000)];
  const rows = Object.keys(novel).map((name) => [
    name,
    { "120,000 words, ms": novel[name], "1,200,000 words, ms": tenfold[name] },
  ]);
  console.table(Object.fromEntries(rows));
}
