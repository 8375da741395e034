/**
 * Scenes proposed for threads in two novels, where a scene is a chapter. A writer tags a thread's first two chapters,
 * and then answers each proposal until there are no more.
 */
import { readFileSync } from "node:fs";
import path from "node:path";
import { readBookFile } from "../../src/main/services/story-file";
import { groupBy } from "../../src/shared/lists";
import type { ProposedScene } from "../../src/shared/threads";
import { unpacked } from "../data";
import { testEngine } from "../main/engine/engine";
import { testHome } from "../models";
import { printShare } from "./shares";

interface Case {
  novel: string;
  name: string;
  note: string;
  chapters: number[];
}

const TAGGED = 2;

export async function run() {
  const engine = testEngine(await testHome());
  const lines = readFileSync(path.join(__dirname, "threads.jsonl"), "utf8").trim().split("\n");
  const cases = lines.map((line) => JSON.parse(line) as Case);
  for (const [novel, threads] of groupBy(cases, (one) => one.novel)) {
    const { scenes } = await readBookFile(path.join(unpacked("novels"), `${novel}.md`));
    await engine("story.index", scenes);
    const right: boolean[] = [];
    const found: boolean[] = [];
    const byChance: boolean[] = [];
    for (const { name, note, chapters } of threads) {
      const ids = chapters.map((number) => scenes[number - 1]!.id);
      const thread = { id: name, name, note, marked: [], scenes: ids.slice(0, TAGGED), declined: [] as string[] };
      byChance.push(...scenes.filter(({ id }) => !thread.scenes.includes(id)).map(({ id }) => ids.includes(id)));
      let proposed: ProposedScene[];
      do {
        proposed = await engine("story.threads", scenes, [], { threads: [thread] });
        for (const { sceneId } of proposed.map(({ evidence }) => evidence)) {
          right.push(ids.includes(sceneId));
          (ids.includes(sceneId) ? thread.scenes : thread.declined).push(sceneId);
        }
      } while (proposed.length > 0);
      found.push(...ids.slice(TAGGED).map((id) => thread.scenes.includes(id)));
    }
    printShare(`${novel}: proposals that are right`, right);
    printShare(`${novel}: other chapters found`, found);
    printShare(`${novel}: right by chance`, byChance);
  }
}
