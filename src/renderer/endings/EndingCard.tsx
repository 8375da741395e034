import { CircleDashed, CircleDot, Link2, MoveRight, Spline } from "lucide-react";
import type { KeyboardEvent } from "react";
import { SETTLED } from "../../shared/endings";
import { attempt, Button } from "../controls";
import { useWorkspace } from "../project";
import { aimAtEnding, insertEnding, keepEnding } from "./actions";
import { endingProposerOf, useChosen, useProposals } from "./proposer";
import { type Proposal, sentenceUnder } from "./waiting";
import { describeLink } from "./wording";

export function EndingCard({ ending, sceneId }: { ending: Proposal; sceneId: string }) {
  const workspace = useWorkspace();
  const tree = useProposals((state) => state.tree);
  const goals = useProposals(({ story }) => story?.goals) ?? [];
  // Nothing is said of goals that it was never weighed against.
  const openGoals = goals.every(({ id }) => ending.openGoals.includes(id)) ? goals.length : 0;
  const leaned = sentenceUnder(tree ?? [], ending);
  const isChosen = useChosen() === ending;
  const choose = () => endingProposerOf(workspace).store.setState({ chosen: ending.text });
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
          {leaned === undefined ? "Leaned on a sentence that has changed" : describeLink(ending.relation, leaned)}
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
          <Button kind="primary" keys="Enter" once onClick={act(insertEnding)}>
            Use this ending
          </Button>
          <Button kind="quiet" once onClick={act(keepEnding)}>
            Keep as a draft
          </Button>
          <Button kind="quiet" title="A goal of the scene, to draft toward" once onClick={act(aimAtEnding)}>
            Make it a goal
          </Button>
        </div>
      )}
    </li>
  );
}
