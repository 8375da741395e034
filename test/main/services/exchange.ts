/** A project behind the real services, which do their slow work in real processes. */
import path from "node:path";
import { onTestFinished } from "vitest";
import { createProject, readProject } from "../../../src/main/projects";
import { forkProcess } from "../../../src/main/services/engine-process";
import { exchangeService } from "../../../src/main/services/exchange";
import { projectService } from "../../../src/main/services/projects";
import { bookScenes } from "../../../src/shared/project";
import { BOOK } from "../formats/book";
import { scratch } from "../formats/files";

export const job = { signal: new AbortController().signal, report() {} };

export async function start(book = BOOK) {
  const home = scratch();
  const folder = path.join(home, "salt");
  await createProject(folder, book);
  const { handlers: projects, close } = projectService({ home, documents: path.join(home, "projects") });
  onTestFinished(close);
  const { handlers } = exchangeService({ projects, startProcess: forkProcess });
  const scenes = async () => bookScenes((await readProject(folder)).manuscript);
  async function bringBack(file: string) {
    const comparison = await handlers["exchange.compare"]({ folder, file }, job);
    const take = (changes = [...comparison.changes.keys()]) =>
      handlers["exchange.take"]({ folder, file, stamp: comparison.stamp, changes }, job);
    return { ...comparison, take };
  }
  return { home, folder, projects, handlers, scenes, bringBack };
}
