import { Plus } from "lucide-react";
import { useState } from "react";
import { type Goal, newId } from "../../shared/project";
import { announce, Keys } from "../controls";
import { type Workspace, useWorkspace, useProject, useSceneEntry, useWanted } from "../project";
import { Stopped } from "../reader";
import { GoalRow } from "./GoalRow";
import { Ideas } from "./Ideas";
import { JudgeOffer } from "./JudgeOffer";
import { isForbidden, isMet, questionOf, useReading } from "./reading";
import { Steps } from "./Steps";

/** Changes the goals of a scene, or with null those of the whole story. */
function changeGoals({ project }: Workspace, sceneId: string | null, change: (goals: Goal[]) => Goal[]): void {
  if (sceneId) project.edit(sceneId, { goals: change(project.state.outline.get(sceneId)?.item.goals ?? []) });
  else project.editProject({ goals: change(project.state.project.goals) });
}

const addGoal = (workspace: Workspace, sceneId: string | null, text: string) =>
  changeGoals(workspace, sceneId, (goals) => [...goals, { id: newId(), text, mark: null }]);

function NewGoal({ sceneId }: { sceneId: string | null }) {
  const workspace = useWorkspace();
  const ref = useWanted<HTMLInputElement>(sceneId ? "scene goal" : "story goal");
  const [text, setText] = useState("");
  function add() {
    if (text.trim()) addGoal(workspace, sceneId, text.trim());
    setText("");
  }
  return (
    <form className="input row" onSubmit={(event) => (event.preventDefault(), add())}>
      <Plus aria-hidden />
      <input
        ref={ref}
        aria-label={sceneId ? "Add a goal for this scene" : "Add a goal for the whole story"}
        placeholder={sceneId ? "What should happen?" : "What should happen by the end?"}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onBlur={() => document.hasFocus() && add()}
      />
      {sceneId && <Keys keys="Mod+G" />}
    </form>
  );
}

interface GoalListProps {
  goals: Goal[];
  sceneId: string | null;
  /** The scene that a goal of the whole story could move to. */
  openSceneId?: string;
}

function GoalList({ goals, sceneId, openSceneId }: GoalListProps) {
  const workspace = useWorkspace();
  const states = useReading((reading) => reading.states);
  const unmet = goals.filter((goal) => !isMet(goal, states[goal.id]));
  const next = unmet.find((goal) => !isForbidden(states[goal.id]) && !questionOf(goal, states[goal.id]));
  const change = (change: (goals: Goal[]) => Goal[]) => changeGoals(workspace, sceneId, change);
  const title = sceneId ? "This scene" : "Whole story";
  const [plannedId, setPlannedId] = useState<string | null>(null);

  /** A step steers from the same chapter as its goal. */
  function addBefore(far: Goal, steps: string[]) {
    const added = steps.map((text): Goal => ({ id: newId(), text, mark: null, ...(far.from && { from: far.from }) }));
    change((goals) => goals.flatMap((goal) => (goal.id === far.id ? [...added, goal] : [goal])));
  }

  function entriesFor(goal: Goal, index: number) {
    const without = (goals: Goal[]) => goals.filter(({ id }) => id !== goal.id);
    const putAt = (place: number) => () => change((goals) => without(goals).toSpliced(place, 0, goal));
    const moveTo = (other: string | null) => () => {
      change(without);
      changeGoals(workspace, other, (goals) => [...goals, goal]);
    };
    function remove() {
      change(without);
      announce("The goal is deleted.", { action: { label: "Undo", run: putAt(index) } });
    }
    const isAhead = (sceneId ?? openSceneId) && unmet.includes(goal) && !isForbidden(states[goal.id]);
    return [
      ...(isAhead ? [{ label: "Plan the steps to it", run: () => setPlannedId(goal.id) }] : []),
      ...(index > 0 ? [{ label: "Move up", run: putAt(index - 1) }] : []),
      ...(index < goals.length - 1 ? [{ label: "Move down", run: putAt(index + 1) }] : []),
      ...(sceneId ? [{ label: "Move to the whole story", run: moveTo(null) }] : []),
      ...(openSceneId ? [{ label: "Move to this scene", run: moveTo(openSceneId) }] : []),
      { label: "Delete", run: remove },
    ];
  }

  return (
    <section className="panel-section stack" aria-label={title}>
      <div className="row spread label">
        <h3>{title}</h3>
        <span role="status">{goals.length > 0 && `${goals.length - unmet.length} of ${goals.length} met`}</span>
      </div>
      {goals.length > 0 && (
        <ol className="goals">
          {goals.map((goal, index) => (
            <GoalRow
              key={goal.id}
              goal={goal}
              isNext={sceneId !== null && goal === next}
              isOfStory={sceneId === null}
              onChange={(changes) =>
                change((goals) => goals.map((one) => (one.id === goal.id ? { ...one, ...changes } : one)))
              }
              entries={entriesFor(goal, index)}
            >
              {goal.id === plannedId && (
                <Steps
                  far={goal}
                  goals={goals}
                  onKeep={(steps) => addBefore(goal, steps)}
                  onClose={() => setPlannedId(null)}
                />
              )}
            </GoalRow>
          ))}
        </ol>
      )}
      {goals.length === 0 && sceneId && <p className="soft">A goal is one plain sentence. Try: Ada opens the door.</p>}
      <NewGoal sceneId={sceneId} />
      {sceneId && <Ideas goals={goals} onAdd={(text) => addGoal(workspace, sceneId, text)} />}
    </section>
  );
}

export function GoalsPanel() {
  const item = useSceneEntry()?.item;
  const scene = item?.kind === "scene" ? item : undefined;
  const storyGoals = useProject((state) => state.project.goals);
  const problem = useReading(({ problems }) => problems.scene ?? problems.story);
  return (
    <>
      {problem && (
        <div className="panel-section">
          <Stopped problem={problem} />
        </div>
      )}
      {scene && <GoalList key={scene.id} goals={scene.goals} sceneId={scene.id} />}
      <GoalList goals={storyGoals} sceneId={null} openSceneId={scene?.id} />
      {storyGoals.length + (scene?.goals.length ?? 0) > 0 && <JudgeOffer />}
    </>
  );
}
