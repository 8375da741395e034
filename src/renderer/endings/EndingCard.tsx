import { CircleDashed, CircleDot, Link2, MoveRight, Spline } from "lucide-react";
import type { KeyboardEvent } from "react";
import { type Ending, leanedOn, SETTLED } from "../../shared/endings";
import { attempt, Button } from "../controls";
import { useWorkspace } from "../project";
import { aimAtEnding, insertEnding, keepEnding } from "./actions";
import { enderOf, useChosen, useEnder } from "./ender";
import { describeLink } from "./wording";

export function EndingCard({ ending, sceneId }: { ending: Ending; sceneId: string }) {
  const workspace = useWorkspace();
  const tree = useEnder((state) => state.tree);
  const openGoals = useEnder(({ story }) => story?.goals.length ?? 0);
  const isChosen = useChosen() === ending;
  const choose = () => enderOf(workspace).store.setState({ chosen: ending.text });
  const act = (action: typeof aimAtEnding | typeof keepEnding) => () =>
    attempt(() => action(workspace, sceneId, ending));

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step === undefined && event.key !== "Enter") return;
    event.preventDefault();
    if (step === undefined) return event.repeat ? undefined : act(insertEnding)();
    const all = [...document.querySelectorAll<HTMLElement>(".ending-text")];
    all[all.indexOf(event.currentTarget) + step]?.focus();
  }

  return (
    <li className={isChosen ? "ending chosen" : "ending"}>
      <button className="ending-text" aria-current={isChosen} onClick={choose} onFocus={choose} onKeyDown={onKeyDown}>
        <span className="passage">{ending.text}</span>
        <span className="ending-note caption">
          <Spline aria-hidden />
          {describeLink(ending.relation, leanedOn(tree ?? [], ending))}
        </span>
        {ending.goals.map(({ id, text, meets }) => (
          <span key={id} className="ending-note caption meets">
            {meets ? <CircleDot aria-hidden /> : <MoveRight aria-hidden />}
            <span>
              {meets ? "Meets" : "Toward"} <b>{text}</b>
            </span>
          </span>
        ))}
        {ending.goals.length === 0 && openGoals > 0 && (
          <span className="ending-note caption">
            <CircleDashed aria-hidden />
            {openGoals === 1 ? "Leaves your last goal unmet" : "Meets none of your open goals"}
          </span>
        )}
        {ending.thread && (
          <span className="ending-note caption">
            <Link2 aria-hidden />
            {SETTLED[ending.thread]}
          </span>
        )}
      </button>
      {isChosen && (
        <div className="row ending-actions">
          <Button kind="primary" keys="Enter" onClick={act(insertEnding)}>
            Use this ending
          </Button>
          <Button kind="quiet" onClick={act(keepEnding)}>
            Keep as a draft
          </Button>
          <Button kind="quiet" title="A goal of the scene, to draft toward" onClick={act(aimAtEnding)}>
            Make it a goal
          </Button>
        </div>
      )}
    </li>
  );
}
