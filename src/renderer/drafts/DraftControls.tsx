import { PenLine } from "lucide-react";
import { useStore } from "zustand";
import { attempt, Button, Field, figure, Select } from "../controls";
import { useWorkspace } from "../project";
import { directionOf } from "../suggestions";
import { drafterOf } from "./drafter";

const PACES = [
  { value: "", label: "Direct" },
  ...[150, 300, 600, 1200].map((words) => ({ value: String(words), label: `${figure(words)} words` })),
];

export function DraftControls() {
  const workspace = useWorkspace();
  const direction = directionOf(workspace);
  const { instruction, words } = useStore(direction);
  const draft = () => drafterOf(workspace).draft();
  return (
    <form
      className="panel-foot stack draft-foot"
      aria-label="Drafting"
      onSubmit={(event) => (event.preventDefault(), attempt(draft))}
    >
      <div className="columns">
        <Select
          label="Pace"
          value={String(words ?? "")}
          options={PACES}
          onChange={(pace) => direction.setState({ words: Number(pace) || undefined })}
        />
        <Field
          label="Just this once"
          placeholder="Make it tense"
          value={instruction}
          onChange={({ target }) => direction.setState({ instruction: target.value })}
        />
      </div>
      <Button type="submit" icon={PenLine} keys="Mod+Shift+Enter">
        Draft to the goals
      </Button>
      <p className="caption">For this scene. Nothing goes in until you say so.</p>
    </form>
  );
}
