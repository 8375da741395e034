import { CircleCheck, CircleDashed, CircleQuestionMark, TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Goal } from "../../shared/project";
import type { Evidence, GoalState, NearMiss } from "../../shared/story";
import { attempt, Button, Menu, type MenuEntry, TextArea } from "../controls";
import { locate, rangeOf, schema } from "../editor";
import { useModels } from "../models";
import { citationOf, type Workspace, useWorkspace } from "../project";
import { quoted } from "../reader";
import { MetHere } from "./MetHere";
import { SteersFrom } from "./SteersFrom";
import { isForbidden, isMet, questionOf, useReading } from "./reading";

const NEAR_MISSES: Record<NearMiss, string> = {
  unreal: "Only wished, planned or asked so far.",
  negated: "The text says that it did not happen.",
  claimed: "Someone says so, but it has not been shown.",
  "someone-else": "Someone else does this.",
};

function whoWrote(workspace: Workspace, evidence: Evidence): string {
  const { scene } = workspace;
  const entry = workspace.project.state.outline.get(evidence.sceneId);
  if (scene?.id !== evidence.sceneId) return `Met in ${citationOf(entry)}`;
  const { doc } = scene.state;
  const { from, to } = rangeOf(doc, locate(doc, evidence) ?? evidence);
  return doc.rangeHasMark(from, to, schema.marks.generated) ? "Written by Throughline" : "Written by you";
}

function explain(workspace: Workspace, goal: Goal, state: GoalState | undefined, isUnchecked: boolean): string | null {
  if (goal.mark) return `You marked this as ${goal.mark === "met" ? "met" : "not met"}.`;
  if (state?.metBy && goal.answers?.some(({ passage, met }) => met && state.metBy?.text.includes(passage)))
    return "You said that it is met here.";
  if (state?.metBy) return whoWrote(workspace, state.metBy);
  if (isUnchecked) return "No event to check here. It still steers: tick it yourself.";
  if (isForbidden(state))
    return state?.brokenBy ? "This happens, but must not." : "Kept so far. Nothing suggested will break it.";
  return state?.nearMiss ? NEAR_MISSES[state.nearMiss.reason] : null;
}

export function GoalMark({ met, isBroken }: { met: boolean; isBroken?: boolean }) {
  const Icon = met ? CircleCheck : isBroken ? TriangleAlert : CircleDashed;
  return <Icon role="img" aria-hidden={false} aria-label={met ? "Met" : "Not met"} className={met ? "met" : "unmet"} />;
}

interface GoalRowProps {
  goal: Goal;
  isNext: boolean;
  isOfStory: boolean;
  onChange: (changes: Partial<Goal>) => void;
  /** What can be done with its place in the list. */
  entries: MenuEntry[];
  children?: ReactNode;
}

export function GoalRow({ goal, isNext, isOfStory, onChange, entries, children }: GoalRowProps) {
  const workspace = useWorkspace();
  const state = useReading(({ states }) => states[goal.id]);
  const [before, setBefore] = useState<string | null>(null);
  const met = isMet(goal, state);
  const question = questionOf(goal, state);
  const hasJudge = useModels(({ models }) => models?.some(({ role, installed }) => role === "judge" && installed));
  const isUnchecked = state?.readAs === null && (!hasJudge || isForbidden(state));
  const evidence = goal.mark ? null : (state?.metBy ?? state?.brokenBy ?? question ?? state?.nearMiss?.evidence);
  const explanation = question ? null : explain(workspace, goal, state, isUnchecked);
  const overrule = goal.mark
    ? { label: "Let the reader decide", run: () => onChange({ mark: null }) }
    : { label: met ? "Mark as not met" : "Mark as met", run: () => onChange({ mark: met ? "unmet" : "met" }) };
  const forget = goal.answers?.length ? [{ label: "Forget my answers", run: () => onChange({ answers: [] }) }] : [];

  function finishEditing(text: string) {
    const reworded = text.trim() || before!;
    onChange({ text: reworded, ...(reworded !== before && goal.answers && { answers: [] }) });
    setBefore(null);
  }

  return (
    <li className={isNext ? "goal next" : "goal"} aria-label={goal.text}>
      {question ? (
        <CircleQuestionMark role="img" aria-hidden={false} aria-label="Perhaps met" className="unmet" />
      ) : (
        <GoalMark met={met} isBroken={Boolean(state?.brokenBy)} />
      )}
      <div className="grow">
        <div className="goal-head">
          {before === null ? (
            <p className="goal-text grow" onDoubleClick={() => setBefore(goal.text)}>
              {goal.text}
            </p>
          ) : (
            <TextArea
              label="Goal"
              className="input grow"
              autoFocus
              value={goal.text}
              onChange={({ target }) => onChange({ text: target.value.replaceAll("\n", " ") })}
              onBlur={() => finishEditing(goal.text)}
              onKeyDown={(event) => {
                if (event.nativeEvent.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
                event.preventDefault();
                event.stopPropagation();
                event.currentTarget.closest("li")?.querySelector("button")?.focus();
                if (event.key === "Escape") finishEditing(before);
              }}
            />
          )}
          {isNext && before === null && <span className="goal-next label">Next</span>}
          <Menu
            label={`More for ${goal.text}`}
            entries={[{ label: "Reword", run: () => setBefore(goal.text) }, overrule, ...forget, ...entries]}
          />
        </div>
        {evidence && (
          <button
            className="quotation goal-evidence"
            title="Go to this passage"
            onClick={() => attempt(() => workspace.reveal(evidence.sceneId, evidence))}
          >
            {quoted(evidence.text)}
          </button>
        )}
        {question && <MetHere goal={goal} passage={question.text} onChange={onChange} />}
        {explanation && <p className="caption">{explanation}</p>}
        {isOfStory && !met && <SteersFrom goal={goal} onChange={onChange} />}
        {(isNext || (isUnchecked && !met)) && (
          <div className="goal-foot row spread caption">
            <span>
              {state?.readAs && "Read as "}
              <b className="soft">{state?.readAs?.join(" · ")}</b>
            </span>
            <Button kind="link" onClick={overrule.run}>
              {overrule.label}
            </Button>
          </div>
        )}
        {children}
      </div>
    </li>
  );
}
