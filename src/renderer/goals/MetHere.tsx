import type { MouseEvent } from "react";
import type { Goal } from "../../shared/project";
import { Button } from "../controls";

interface MetHereProps {
  goal: Goal;
  passage: string;
  onChange: (changes: Partial<Goal>) => void;
}

/** Asks the writer about a passage of which the judge is unsure. */
export function MetHere({ goal, passage, onChange }: MetHereProps) {
  const answer = (met: boolean) => (event: MouseEvent) => {
    // The question is about to go, and the keyboard's focus must not go with it.
    event.currentTarget.closest("li")?.querySelector("button")?.focus();
    onChange({ answers: [...(goal.answers ?? []), { passage, met }] });
  };
  return (
    <div className="met-here row" role="group" aria-label="Met here?">
      <b className="grow">Met here?</b>
      <Button onClick={answer(true)}>Yes</Button>
      <Button onClick={answer(false)}>No</Button>
    </div>
  );
}
