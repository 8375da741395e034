import { Lightbulb, Plus } from "lucide-react";
import { useState } from "react";
import type { Calls } from "../../shared/calls";
import type { Goal } from "../../shared/project";
import type { InputOf } from "../../shared/rpc";
import { useAnswer } from "../bridge";
import { Button, IconButton, Notice } from "../controls";
import { showModels } from "../models";
import { aboutScene, useWorkspace } from "../project";
import { PathLine } from "./PathLine";
import { aimedAt } from "./reading";

/** Goals that commonsense draws from the end of the open scene. */
export function Ideas({ goals, onAdd }: { goals: Goal[]; onAdd: (text: string) => void }) {
  const workspace = useWorkspace();
  const [asked, setAsked] = useState<InputOf<Calls["book.ideas"]> | null>(null);
  const { value, problem, loading } = useAnswer("book.ideas", asked);
  const ideas = value?.filter((idea) => !goals.some(({ text }) => text === idea.text));
  const think = () =>
    workspace.scene &&
    setAsked({ ...aboutScene(workspace, workspace.scene), goals: aimedAt(goals, workspace.scene.id) });
  return (
    <>
      <p>
        <Button kind="quiet" className="ask-ideas" icon={Lightbulb} onClick={think}>
          What could happen next?
        </Button>
      </p>
      {loading && <Notice>Thinking…</Notice>}
      {!loading && problem && <Notice failure>{problem}</Notice>}
      {!loading && value?.length === 0 && (
        <Notice action={{ label: "Models…", run: showModels }}>
          Nothing came to mind. Ideas need someone who has done something, and the commonsense model or ConceptNet.
        </Notice>
      )}
      {!loading && ideas && ideas.length > 0 && (
        <ul className="stack" aria-label="Ideas">
          {ideas.map(({ text, path }) => (
            <li key={text} className="row idea">
              <div className="grow">
                <p className="goal-text">{text}</p>
                <p className="caption">
                  <PathLine path={path} />
                </p>
              </div>
              <IconButton icon={Plus} label={`Add the goal: ${text}`} onClick={() => onAdd(text)} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
