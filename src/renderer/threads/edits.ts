/** The writer's changes to threads, tags and marks. What deletes something offers to undo it. */
import { newId } from "../../shared/project";
import { StoryThread, type ThreadMark } from "../../shared/threads";
import { announce } from "../controls";
import type { Workspace } from "../project";
import type { Placed } from "./plot";

const threadsOf = ({ project }: Workspace) => project.state.project.threads;

export function addThread(workspace: Workspace, given: Pick<StoryThread, "name"> & Partial<StoryThread>): StoryThread {
  const thread = StoryThread.parse({ id: newId(), ...given });
  workspace.project.editProject({ threads: [...threadsOf(workspace), thread] });
  return thread;
}

export function changeThread(workspace: Workspace, id: string, changes: Partial<StoryThread>): void {
  const threads = threadsOf(workspace).map((thread) => (thread.id === id ? { ...thread, ...changes } : thread));
  workspace.project.editProject({ threads });
}

function putAt(workspace: Workspace, thread: StoryThread, place: number): void {
  const others = threadsOf(workspace).filter(({ id }) => id !== thread.id);
  workspace.project.editProject({ threads: others.toSpliced(place, 0, thread) });
}

export function moveThread(workspace: Workspace, id: string, by: 1 | -1): void {
  const place = threadsOf(workspace).findIndex((thread) => thread.id === id);
  putAt(workspace, threadsOf(workspace)[place]!, place + by);
}

/** Its clues stay, in no thread. */
export function deleteThread(workspace: Workspace, id: string): void {
  const threads = threadsOf(workspace);
  const place = threads.findIndex((thread) => thread.id === id);
  const thread = threads[place]!;
  workspace.project.editProject({ threads: threads.toSpliced(place, 1) });
  workspace.set({ threadId: null });
  announce(`“${thread.name}” is deleted.`, { action: { label: "Undo", run: () => putAt(workspace, thread, place) } });
}

/** "declined" also keeps the scene from being proposed for the thread. */
export function tagScene({ project }: Workspace, sceneId: string, threadId: string, how: "in" | "out" | "declined") {
  const item = project.state.outline.get(sceneId)?.item;
  if (!item) return;
  const withIt = (ids: string[], has: boolean) => [...ids.filter((id) => id !== threadId), ...(has ? [threadId] : [])];
  project.edit(sceneId, {
    threads: withIt(item.threads, how === "in"),
    declined: withIt(item.declined, how === "declined"),
  });
}

export function declineScene(workspace: Workspace, sceneId: string, threadId: string): void {
  tagScene(workspace, sceneId, threadId, "declined");
  const run = () => tagScene(workspace, sceneId, threadId, "out");
  announce("That scene will not be proposed for this thread again.", { action: { label: "Undo", run } });
}

function takeOut({ project }: Workspace, ids: string[]): void {
  for (const { item } of project.state.outline.values()) {
    const marks = item.marks.filter(({ id }) => !ids.includes(id));
    if (marks.length < item.marks.length) project.edit(item.id, { marks });
  }
}

/** Adds a mark to a scene, in place of any with the same id, wherever that is. */
export function putMark(workspace: Workspace, sceneId: string, mark: ThreadMark): void {
  const { project } = workspace;
  const item = project.state.outline.get(sceneId)?.item;
  if (!item) return;
  takeOut(workspace, [mark.id]);
  const isThere = item.marks.some(({ id }) => id === mark.id);
  const marks = isThere ? item.marks.map((old) => (old.id === mark.id ? mark : old)) : [...item.marks, mark];
  project.edit(sceneId, { marks });
}

export function deleteMarks(workspace: Workspace, marks: Placed[], message: string): void {
  takeOut(
    workspace,
    marks.map(({ mark }) => mark.id),
  );
  const run = () => marks.forEach(({ mark, scene }) => putMark(workspace, scene.item.id, mark));
  announce(message, { action: { label: "Undo", run } });
}
