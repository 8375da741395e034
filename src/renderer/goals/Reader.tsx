import { Decoration } from "prosemirror-view";
import { useEffect } from "react";
import type { Evidence, GoalState } from "../../shared/story";
import { ask } from "../bridge";
import { firstLetterOf, locate, positionAt } from "../editor";
import { aboutScene, type Workspace, useWorkspace, useDocument, useProject, useSceneEntry } from "../project";
import { ReaderStatus, useFollowing, whyStopped } from "../reader";
import { aimedAt, isMet, readingOf, type Scope, useReading } from "./reading";

/** How long typing must pause. The story's goals follow a reading of the book, which has had its pause. */
const PAUSE_MS: Record<Scope, number> = { scene: 350, story: 100 };

/** Reads after a pause, and gives the way to call that off. */
function readSoon(workspace: Workspace, scope: Scope, read: (signal: AbortSignal) => Promise<GoalState[]>): () => void {
  const reading = readingOf(workspace);
  const controller = new AbortController();
  const setBusy = (isBusy: boolean) => reading.setState(({ busy }) => ({ busy: { ...busy, [scope]: isBusy } }));
  const finish = (found: GoalState[], problem?: string) => {
    if (controller.signal.aborted) return;
    reading.setState(({ states, problems }) => ({
      states: { ...states, ...Object.fromEntries(found.map((state) => [state.id, state])) },
      problems: { ...problems, [scope]: problem },
    }));
    setBusy(false);
  };
  setBusy(true);
  const timer = setTimeout(
    () => void read(controller.signal).then(finish, (error) => finish([], whyStopped(error))),
    PAUSE_MS[scope],
  );
  return () => {
    clearTimeout(timer);
    controller.abort();
    reading.setState(({ problems }) => ({ problems: { ...problems, [scope]: undefined } }));
    setBusy(false);
  };
}

type Aims = ReturnType<typeof aimedAt>;

function useSceneGoals(): void {
  const workspace = useWorkspace();
  const item = useSceneEntry()?.item;
  const { document } = useDocument(item?.id ?? null);
  const edition = useFollowing((state) => state.edition);
  const aims = JSON.stringify(item ? aimedAt(item.goals, item.id) : []);
  useEffect(() => {
    const goals = JSON.parse(aims) as Aims;
    if (!document || goals.length === 0) return;
    const read = () =>
      readSoon(workspace, "scene", (signal) =>
        ask("book.goals", { ...aboutScene(workspace, document), goals }, { signal }),
      );
    let callOff = read();
    // Apart from React, so that a key press renders nothing.
    const stop = document.store.subscribe(({ editor }, old) => {
      if (editor.doc === old.editor.doc) return;
      callOff();
      callOff = read();
    });
    return () => (stop(), callOff());
  }, [workspace, document, aims, edition]);
}

/** @param everyScene Reads the goals of every scene too, and not only the story's. */
function useStoryGoals(everyScene: boolean): void {
  const workspace = useWorkspace();
  const { goals } = useProject((state) => state.project);
  // They wait for the whole book to be read, which the reader does in an order of its own.
  const edition = useFollowing(({ edition, bible }) => (bible?.unread === 0 ? edition : 0));
  const scenes = workspace.scenesOf("manuscript");
  const ofScenes = everyScene ? scenes.flatMap((scene) => aimedAt(scene.goals, scene.id)) : [];
  const aims = JSON.stringify([...aimedAt(goals, null), ...ofScenes]);
  useEffect(() => {
    const goals = JSON.parse(aims) as Aims;
    if (goals.length === 0 || edition === 0) return;
    return readSoon(workspace, "story", (signal) =>
      ask("book.goals", { folder: workspace.project.folder, goals }, { signal }),
    );
  }, [workspace, aims, edition]);
}

/** Puts a tick in the margin beside each sentence that meets a goal. */
function useTicks(): void {
  const item = useSceneEntry()?.item;
  const { document } = useDocument(item?.id ?? null);
  const states = useReading((reading) => reading.states);
  const storyGoals = useProject((state) => state.project.goals);
  const met = JSON.stringify(
    [...(item?.goals ?? []), ...storyGoals].flatMap((goal) => {
      const evidence = isMet(goal, states[goal.id]) && states[goal.id]?.metBy;
      return evidence && evidence.sceneId === item?.id ? [evidence] : [];
    }),
  );
  useEffect(() => {
    if (!document) return;
    const { doc } = document.state;
    const ticks = (JSON.parse(met) as Evidence[]).flatMap((evidence) => {
      const span = locate(doc, evidence);
      const firstLetter = span && firstLetterOf(doc, positionAt(doc, span.start));
      return firstLetter ? [Decoration.inline(firstLetter.from, firstLetter.to, { class: "ticked" })] : [];
    });
    document.draw("ticks", ticks);
  }, [document, met]);
}

function SceneReader() {
  useSceneGoals();
  return null;
}

function StoryReader({ everyScene }: { everyScene: boolean }) {
  useStoryGoals(everyScene);
  useTicks();
  return null;
}

/** Keeps the goals' ticks true to the text for as long as it is mounted, and says how the reader is doing. */
export function Reader({ everyScene }: { everyScene: boolean }) {
  const isBusy = useReading(({ busy }) => busy.scene || busy.story);
  const problem = useReading(({ problems }) => problems.scene ?? problems.story);
  return (
    <>
      <SceneReader />
      <StoryReader everyScene={everyScene} />
      <ReaderStatus isBusy={Boolean(isBusy)} problem={problem} />
    </>
  );
}
