import { Decoration } from "prosemirror-view";
import { useEffect } from "react";
import { Pause } from "../../shared/pause";
import type { Job } from "../../shared/rpc";
import type { Evidence, GoalState } from "../../shared/story";
import { ask } from "../bridge";
import { firstLetterOf, locate, positionAt } from "../editor";
import { useModels } from "../models";
import { aboutScene, type Workspace, useWorkspace, useDocument, useProject, useSceneEntry } from "../project";
import { ReaderStatus, useFollowing, whyStopped } from "../reader";
import { aimedAt, isMet, questionOf, readingOf, type Scope, useReading } from "./reading";

/** How long typing must pause. The story's goals follow a reading of the book, which has had its pause. */
const PAUSE_MS: Record<Scope, number> = { scene: 350, story: 100 };

/** Reads after a pause. `again` is called at every key, so it does next to nothing while the pause has not come. */
function readSoon(workspace: Workspace, scope: Scope, read: (job: Job<GoalState>) => Promise<GoalState[]>) {
  const reading = readingOf(workspace);
  const setStatus = (isBusy: boolean, problem?: string) =>
    reading.setState(({ busy, problems }) => ({
      busy: { ...busy, [scope]: isBusy },
      problems: { ...problems, [scope]: problem },
    }));
  const pause = new Pause(() => void run(), { pause: PAUSE_MS[scope] });
  let running: AbortController | undefined;

  async function run(): Promise<void> {
    const { signal } = (running = new AbortController());
    const report = (state: GoalState) => {
      if (!signal.aborted) reading.setState(({ states }) => ({ states: { ...states, [state.id]: state } }));
    };
    const problem = await read({ signal, report }).then(() => undefined, whyStopped);
    if (signal.aborted) return;
    running = undefined;
    setStatus(false, problem);
  }
  function callOff(): void {
    running?.abort();
    running = undefined;
  }
  function again(): void {
    callOff();
    if (!reading.getState().busy[scope]) setStatus(true);
    pause.touch();
  }
  again();
  return { again, stop: () => (pause.cancel(), callOff(), setStatus(false)) };
}

type Aims = ReturnType<typeof aimedAt>;

/** Goals are read again when a model comes or goes. */
const useInstalled = () => useModels(({ models }) => models?.filter(({ installed }) => installed).length);

function useSceneGoals(): void {
  const workspace = useWorkspace();
  const item = useSceneEntry()?.item;
  const { document } = useDocument(item?.id ?? null);
  const edition = useFollowing((state) => state.edition);
  const installed = useInstalled();
  const aims = JSON.stringify(item ? aimedAt(item.goals, item.id) : []);
  useEffect(() => {
    const goals = JSON.parse(aims) as Aims;
    if (!document || goals.length === 0) return;
    const { again, stop } = readSoon(workspace, "scene", (job) =>
      ask("book.goals", { ...aboutScene(workspace, document), goals }, job),
    );
    // Apart from React, so that a key press renders nothing.
    const unsubscribe = document.store.subscribe(({ editor }, old) => editor.doc !== old.editor.doc && again());
    return () => (unsubscribe(), stop());
  }, [workspace, document, aims, edition, installed]);
}

/** @param everyScene Reads the goals of every scene too, and not only the story's. */
function useStoryGoals(everyScene: boolean): void {
  const workspace = useWorkspace();
  const { goals } = useProject((state) => state.project);
  // They wait for the whole book to be read, which the reader does in an order of its own.
  const edition = useFollowing(({ edition, bible }) => (bible?.unread === 0 ? edition : 0));
  const scenes = workspace.scenesOf("manuscript");
  const ofScenes = everyScene ? scenes.flatMap((scene) => aimedAt(scene.goals, scene.id)) : [];
  const installed = useInstalled();
  const aims = JSON.stringify([...aimedAt(goals, null), ...ofScenes]);
  useEffect(() => {
    const goals = JSON.parse(aims) as Aims;
    if (goals.length === 0 || edition === 0) return;
    return readSoon(workspace, "story", (job) => ask("book.goals", { folder: workspace.project.folder, goals }, job))
      .stop;
  }, [workspace, aims, edition, installed]);
}

/** Puts a tick in the margin beside each passage that meets a goal, and a question mark beside each that may. */
function useTicks(): void {
  const item = useSceneEntry()?.item;
  const { document } = useDocument(item?.id ?? null);
  const states = useReading((reading) => reading.states);
  const storyGoals = useProject((state) => state.project.goals);
  const met = JSON.stringify(
    [...(item?.goals ?? []), ...storyGoals].flatMap((goal) => {
      const state = states[goal.id];
      const evidence = isMet(goal, state) ? state?.metBy : questionOf(goal, state);
      return evidence && evidence.sceneId === item?.id ? [[evidence, state?.metBy ? "ticked" : "queried"]] : [];
    }),
  );
  useEffect(() => {
    if (!document) return;
    const { doc } = document.state;
    const ticks = (JSON.parse(met) as [Evidence, string][]).flatMap(([evidence, mark]) => {
      const span = locate(doc, evidence);
      const firstLetter = span && firstLetterOf(doc, positionAt(doc, span.start));
      return firstLetter ? [Decoration.inline(firstLetter.from, firstLetter.to, { class: mark })] : [];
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
