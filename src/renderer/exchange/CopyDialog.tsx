import { useCallback, useEffect, useState } from "react";
import { type Comparison, findingsOf } from "../../shared/exchange";
import type { Project } from "../../shared/project";
import { ask } from "../bridge";
import { announce, Button, counted, Dialog, Notice } from "../controls";
import { ChangeCard } from "./ChangeCard";
import { useJob } from "./use-job";
import { fileNameOf, toggled } from "./wording";

interface CopyProps {
  folder: string;
  file: string;
  onClose: (project?: Project) => void;
}

/** A copy-edit of a novel has thousands of changes, which are shown so many at a time. */
const BATCH = 100;

/** The changes that could cost the writer's own words. */
const doubtful = (changes: Comparison["changes"]) => changes.flatMap(({ caution }, index) => (caution ? index : []));

/** Each difference between a project and an edited copy, to take or leave. */
export function CopyDialog({ folder, file, onClose }: CopyProps) {
  const { value: comparison, progress, problem, run } = useJob<Comparison>();
  const [left, setLeft] = useState<number[]>([]);
  const [shown, setShown] = useState(BATCH);
  const work = useJob<void>();
  const compare = useCallback(() => {
    run("Reading the copy…", async (job) => {
      const found = await ask("exchange.compare", { folder, file }, job);
      setLeft(found.since ? doubtful(found.changes) : [...found.changes.keys()]);
      return found;
    });
  }, [run, folder, file]);
  useEffect(compare, [compare]);
  const onDecide = useCallback((index: number, taken: boolean) => setLeft((old) => toggled(old, [index], !taken)), []);
  const changes = comparison?.changes ?? [];
  const isLeft = new Set(left);
  const taken = [...changes.keys()].filter((index) => !isLeft.has(index));

  function submit() {
    if (!comparison || taken.length === 0 || work.busy) return;
    work.run("Taking the changes…", async (job) => {
      onClose(await ask("exchange.take", { folder, file, stamp: comparison.stamp, changes: taken }, job));
      announce(`Took ${counted(taken.length, "change")}. The text as it was is in History.`);
    });
  }

  function compareAgain() {
    work.run("", () => Promise.resolve(compare()));
  }

  return (
    <Dialog
      title={`Changes in ${fileNameOf(file)}`}
      size={changes.length > 0 ? "large" : "medium"}
      onClose={() => onClose()}
      onSubmit={submit}
      actions={
        <>
          <div className="grow">
            {work.problem ? (
              <Notice failure action={{ label: "Compare again", run: compareAgain }}>
                {work.problem}
              </Notice>
            ) : (
              changes.length > 0 && (
                <p className="caption">{work.progress ?? "A snapshot is taken before anything changes."}</p>
              )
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
          <Notice failure={Boolean(problem)}>{problem ?? (comparison ? findingsOf(comparison) : progress)}</Notice>
        </div>
        {changes.length > 1 && (
          <>
            <Button onClick={() => setLeft(doubtful(changes))}>
              {doubtful(changes).length > 0 ? "Take all that are safe" : "Take all"}
            </Button>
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
