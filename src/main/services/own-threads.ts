import { type OwnThread, ownThreadsIn } from "../../shared/resolutions";
import { isProject, readProject } from "../projects";

/** What the writer has left open in a project: threads and clues, and the whole story's goals. Any other file has none. */
export async function readOpenMatters(file: string) {
  if (!(await isProject(file))) return { threads: [] as OwnThread[], goals: [] };
  const project = await readProject(file);
  const goals = project.goals
    .filter(({ mark }) => mark !== "met")
    .map(({ id, text, mark, answers }) => ({ id, text, answers, isMarkedUnmet: mark === "unmet" }));
  return { threads: ownThreadsIn(project), goals };
}
