import type { Conflict } from "../../shared/project";
import { ask, useAnswer } from "../bridge";
import { announce, Button, Dialog, Notice } from "../controls";
import type { OpenProject } from "../project";
import { Outcome } from "./Outcome";
import { useAction } from "./use-action";
import { DiffKey, WordDiff } from "./WordDiff";

const CAUSES = {
  outside: "This scene was changed elsewhere while you were writing in it.",
  sync: "Another program, probably a sync client, left a second copy of this scene.",
};

const OUTCOMES = {
  mine: "Kept your version. The other is in History, as “With the other version”.",
  theirs: "Took the other version. Yours is in History, as “Before taking the other version”.",
  both: "Kept your version, with the other among the scene’s alternatives.",
};

export function ConflictDialog(props: { project: OpenProject; conflict: Conflict; onClose: () => void }) {
  const { project, conflict, onClose } = props;
  const which = { folder: project.folder, conflict: conflict.id };
  const { value, problem } = useAnswer("conflicts.compare", which);
  const action = useAction();

  const resolve = (keep: keyof typeof OUTCOMES) => () =>
    action.run(async () => {
      await project.change(() => ask("conflicts.resolve", { ...which, keep }));
      onClose();
      announce(problem && keep === "mine" ? "Kept your version. The other could not be read." : OUTCOMES[keep]);
    });

  const actions = (
    <>
      <Button onClick={resolve("theirs")}>Take the other</Button>
      <Button onClick={resolve("mine")}>Keep mine</Button>
      <Button kind="primary" onClick={resolve("both")}>
        Keep both
      </Button>
    </>
  );

  return (
    <Dialog
      title={`Two versions of ${value?.title ? `“${value.title}”` : "a scene"}`}
      size="medium"
      {...{ onClose, actions }}
    >
      <p>{CAUSES[conflict.cause]} “Keep both” files the other among the scene’s alternatives.</p>
      {problem && <Notice failure>{problem}</Notice>}
      {value && (
        <section className="differences stack" aria-label="Differences" tabIndex={0}>
          <DiffKey before="Only in the other" after="Only in mine" />
          <WordDiff before={value.then ?? ""} after={value.now ?? ""} />
        </section>
      )}
      <Outcome action={action} />
    </Dialog>
  );
}
