import { Lightbulb, Plus } from "lucide-react";
import { useState } from "react";
import type { Calls } from "../../shared/calls";
import type { Goal } from "../../shared/project";
import type { InputOf } from "../../shared/rpc";
import { useAnswer } from "../bridge";
import { Button, IconButton, Notice } from "../controls";
import { showModels } from "../models";
import { useWorkspace } from "../project";
import { IdeaRow } from "./IdeaRow";
import { aboutIdeas } from "./reading";

/** Goals that could follow the end of the open scene. */
export function Ideas({ goals, onAdd }: { goals: Goal[]; onAdd: (text: string) => void }) {
  const workspace = useWorkspace();
  const [asked, setAsked] = useState<InputOf<Calls["book.ideas"]> | null>(null);
  const { value, problem, loading } = useAnswer("book.ideas", asked);
  const ideas = value?.filter((idea) => !goals.some(({ text }) => text === idea.text));
  return (
    <>
      <p>
        <Button
          kind="quiet"
          className="ask-ideas"
          icon={Lightbulb}
          onClick={() => setAsked(aboutIdeas(workspace, goals))}
        >
          What could happen next?
        </Button>
      </p>
      {loading && <Notice>Thinking…</Notice>}
      {!loading && problem && <Notice failure>{problem}</Notice>}
      {!loading && value?.length === 0 && (
        <Notice action={{ label: "Models…", run: showModels }}>
          Nothing came to mind that fits this scene. A larger writer has more ideas.
        </Notice>
      )}
      {!loading && ideas && ideas.length > 0 && (
        <ul className="stack" aria-label="Ideas">
          {ideas.map((idea) => (
            <IdeaRow key={idea.text} idea={idea}>
              <IconButton icon={Plus} label={`Add the goal: ${idea.text}`} onClick={() => onAdd(idea.text)} />
            </IdeaRow>
          ))}
        </ul>
      )}
    </>
  );
}
