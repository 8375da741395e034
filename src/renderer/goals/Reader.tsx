import { Glasses } from "lucide-react";
import { Decoration } from "prosemirror-view";
import { useEffect, useSyncExternalStore } from "react";
import { messageOf } from "../../shared/problem";
import type { Evidence, GoalState } from "../../shared/story";
import { ask } from "../bridge";
import { locate, rangeOf } from "../editor";
import { type Desk, type SceneDocument, storyUpTo, useDesk, useDocument, useProject, useSceneEntry } from "../project";
import { aimedAt, isMet, readingOf, type Scope, useReading } from "./reading";

/** How long typing must pause. The whole book costs more to read again, so it waits longer. */
const PAUSE_MS: Record<Scope, number> = { scene: 350, story: 1200 };

/** Reads after a pause, and gives the way to call that off. */
function readSoon(desk: Desk, scope: Scope, read: (signal: AbortSignal) => Promise<GoalState[]>): () => void {
  const reading = readingOf(desk);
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
    () => void read(controller.signal).then(finish, (error) => finish([], messageOf(error))),
    PAUSE_MS[scope],
  );
  return () => {
    clearTimeout(timer);
    controller.abort();
    setBusy(false);
  };
}

const never = () => () => {};
const useDoc = (document?: SceneDocument) =>
  useSyncExternalStore(document?.store.subscribe ?? never, () => document?.state.doc);

type Aims = ReturnType<typeof aimedAt>;

function useSceneGoals(): void {
  const desk = useDesk();
  const item = useSceneEntry()?.item;
  const { document } = useDocument(item?.id ?? null);
  const doc = useDoc(document);
  const attempt = useReading((reading) => reading.attempt);
  const aims = JSON.stringify(item ? aimedAt(item.goals, item.id) : []);
  useEffect(() => {
    const goals = JSON.parse(aims) as Aims;
    if (!document || !doc || goals.length === 0) return;
    return readSoon(desk, "scene", async (signal) =>
      ask("story.goals", { ...(await storyUpTo(desk, document)), goals }, { signal }),
    );
  }, [desk, document, doc, aims, attempt]);
}

/** @param everyScene Reads the goals of every scene too, and not only the story's. */
function useStoryGoals(everyScene: boolean): void {
  const desk = useDesk();
  const { goals } = useProject((state) => state.project);
  const revision = useProject((state) => state.revision);
  const attempt = useReading((reading) => reading.attempt);
  const scenes = desk.scenesOf("manuscript");
  const order = scenes.map(({ id }) => id).join();
  const ofScenes = everyScene ? scenes.flatMap((scene) => aimedAt(scene.goals, scene.id)) : [];
  const aims = JSON.stringify([...aimedAt(goals, null), ...ofScenes]);
  useEffect(() => {
    const goals = JSON.parse(aims) as Aims;
    if (goals.length === 0) return;
    return readSoon(desk, "story", (signal) => ask("book.goals", { folder: desk.project.folder, goals }, { signal }));
  }, [desk, aims, order, revision, attempt]);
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
      const firstLetter = span && rangeOf(doc, { start: span.start, end: span.start + [...evidence.text][0]!.length });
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
  const hasStopped = useReading(({ problems }) => Boolean(problems.scene ?? problems.story));
  return (
    <span className="row">
      <SceneReader />
      <StoryReader everyScene={everyScene} />
      <Glasses aria-hidden />
      {isBusy ? "Reading…" : hasStopped ? "The reader stopped" : "Reader is up to date"}
    </span>
  );
}
