import { useCallback, useState } from "react";
import type { Comparison } from "../../shared/exchange";
import type { Project } from "../../shared/project";
import { ask, useAnswer } from "../bridge";
import { announce, Button, counted, Dialog, Notice } from "../controls";
import { useAction } from "../history";
import { ChangeCard } from "./ChangeCard";
import { fileNameOf, listed, toggled } from "./wording";

interface CopyProps {
  folder: string;
  file: string;
  onClose: (project?: Project) => void;
}

/** A copy-edit of a novel has thousands of changes, which are shown so many at a time. */
const BATCH = 100;

function summaryOf({ changes, matched, absent, leftOut }: Comparison): string {
  return [
    `${changes.length > 0 ? counted(changes.length, "change") : "No changes"} in ${counted(matched, "matched scene")}.`,
    absent > 0 && `The copy doesn’t cover ${counted(absent, "other scene")}.`,
    leftOut.length > 0 && `Left out: ${listed(leftOut)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Each difference between a project and an edited copy, to take or leave. */
export function CopyDialog({ folder, file, onClose }: CopyProps) {
  const { value: comparison, problem, reload } = useAnswer("exchange.compare", { folder, file });
  const [left, setLeft] = useState<number[]>([]);
  const [shown, setShown] = useState(BATCH);
  const work = useAction();
  const onDecide = useCallback((index: number, taken: boolean) => setLeft((old) => toggled(old, [index], !taken)), []);
  const changes = comparison?.changes ?? [];
  const isLeft = new Set(left);
  const taken = [...changes.keys()].filter((index) => !isLeft.has(index));

  async function submit() {
    if (!comparison || taken.length === 0) return;
    onClose(await ask("exchange.take", { folder, file, stamp: comparison.stamp, changes: taken }));
    announce(`Took ${counted(taken.length, "change")}. The text as it was is in History.`);
  }

  function compareAgain() {
    setLeft([]);
    work.run(() => Promise.resolve(reload()));
  }

  return (
    <Dialog
      title={`Changes in ${fileNameOf(file)}`}
      size={changes.length > 0 ? "large" : "medium"}
      onClose={() => onClose()}
      onSubmit={() => work.run(submit)}
      actions={
        <>
          <div className="grow">
            {work.problem ? (
              <Notice failure action={{ label: "Compare again", run: compareAgain }}>
                {work.problem}
              </Notice>
            ) : (
              changes.length > 0 && <p className="caption">A snapshot is taken before anything changes.</p>
            )}
          </div>
          <Button onClick={() => onClose()}>Cancel</Button>
          <Button kind="primary" type="submit" disabled={taken.length === 0 || work.busy}>
            Take {counted(taken.length, "change")}
          </Button>
        </>
      }
    >
      <div className="row">
        <div className="grow">
          <Notice failure={Boolean(problem)}>
            {problem ?? (comparison ? summaryOf(comparison) : "Matching scenes…")}
          </Notice>
        </div>
        {changes.length > 1 && (
          <>
            <Button onClick={() => setLeft([])}>Take all</Button>
            <Button onClick={() => setLeft([...changes.keys()])}>Leave all</Button>
          </>
        )}
      </div>
      <ol aria-label="Changes">
        {changes.slice(0, shown).map((change, index) => (
          <ChangeCard key={index} change={change} index={index} taken={!isLeft.has(index)} onDecide={onDecide} />
        ))}
      </ol>
      {changes.length > shown && (
        <Button onClick={() => setShown(shown + BATCH)}>
          Show more of the {counted(changes.length - shown, "other change")}
        </Button>
      )}
    </Dialog>
  );
}
