import { X } from "lucide-react";
import { useState } from "react";
import type { Goal } from "../../shared/project";
import { useAnswer } from "../bridge";
import { Button, IconButton, Notice } from "../controls";
import { showModels } from "../models";
import { useWorkspace } from "../project";
import { IdeaRow } from "./IdeaRow";
import { aboutIdeas } from "./reading";

interface StepsProps {
  far: Goal;
  /** The list that it is in. */
  goals: Goal[];
  onKeep: (steps: string[]) => void;
  onClose: () => void;
}

/** The steps from the open scene to a far goal. Those that the writer does not strike become goals before it. */
export function Steps({ far, goals, onKeep, onClose }: StepsProps) {
  const workspace = useWorkspace();
  const [asked] = useState(() => aboutIdeas(workspace, goals, far.text));
  const { value, problem, loading } = useAnswer("book.ideas", asked);
  const [struck, setStruck] = useState<string[]>([]);
  const steps = value?.filter(({ text }) => !struck.includes(text)) ?? [];
  function keep() {
    onKeep(steps.map(({ text }) => text));
    onClose();
  }
  return (
    <section className="steps stack" aria-label="Steps">
      <h4 className="label">Steps on the way</h4>
      {loading && <Notice>Planning…</Notice>}
      {problem && <Notice failure>{problem}</Notice>}
      {value?.length === 0 && (
        <Notice action={{ label: "Models…", run: showModels }}>
          No step came to mind. A larger writer plans better.
        </Notice>
      )}
      {steps.length > 0 && (
        <ol className="stack">
          {steps.map((step) => (
            <IdeaRow key={step.text} idea={step}>
              <IconButton
                icon={X}
                label={`Strike the step: ${step.text}`}
                onClick={() => setStruck([...struck, step.text])}
              />
            </IdeaRow>
          ))}
        </ol>
      )}
      <div className="row">
        {steps.length > 0 && <Button onClick={keep}>{steps.length > 1 ? "Keep these steps" : "Keep this step"}</Button>}
        <Button kind="quiet" onClick={onClose}>
          Cancel
        </Button>
      </div>
    </section>
  );
}
