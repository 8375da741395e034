import { useStore } from "zustand";
import type { Alternative } from "../../shared/project";
import { plainText } from "../../shared/prose";
import { countWords } from "../../shared/words";
import { attempt, Button, counted, Dialog, Menu, showDialog, timeAgo } from "../controls";
import { textOf } from "../editor";
import { DiffKey, WordDiff } from "../history";
import { type Workspace, type SceneDocument, useWorkspace } from "../project";
import { deleteAlternative, keepCopy, renameAlternative, swapIn } from "./alternatives";

async function compare(workspace: Workspace, document: SceneDocument, alternative: Alternative): Promise<void> {
  const swap = await showDialog<true>((close) => (
    <Dialog
      title={`What “${alternative.name}” would change`}
      size="medium"
      onClose={() => close()}
      actions={
        <Button kind="primary" onClick={() => close(true)}>
          Swap it in
        </Button>
      }
    >
      <DiffKey before="Only in the scene" after="Only in the alternative" />
      <WordDiff before={textOf(document.state.doc)} after={plainText(alternative.prose)} />
    </Dialog>
  ));
  if (swap) await swapIn(workspace, document, alternative);
}

export function AlternativeList({ document }: { document: SceneDocument }) {
  const workspace = useWorkspace();
  const alternatives = useStore(document.store, ({ drafts }) => drafts);
  return (
    <section className="panel-section stack" aria-label="Alternatives">
      <h3 className="label">Alternatives</h3>
      {alternatives.length === 0 && (
        <p className="soft">Other tellings of this scene wait here, to compare and swap.</p>
      )}
      {alternatives.map((alternative) => (
        <div key={alternative.id} className="row">
          <div className="grow">
            <p className="truncate" title={alternative.name}>
              <b>{alternative.name}</b>
            </p>
            <p className="caption truncate">
              {counted(countWords(plainText(alternative.prose)), "word")}
              {alternative.created && ` · ${timeAgo(alternative.created)}`}
            </p>
          </div>
          <Button onClick={() => attempt(() => compare(workspace, document, alternative))}>Compare</Button>
          <Menu
            label={`More for ${alternative.name}`}
            entries={[
              { label: "Swap it in", run: () => attempt(() => swapIn(workspace, document, alternative)) },
              { label: "Rename…", run: () => attempt(() => renameAlternative(document, alternative)) },
              { label: "Delete", run: () => deleteAlternative(document, alternative) },
            ]}
          />
        </div>
      ))}
      <Button onClick={() => attempt(() => keepCopy(workspace))}>Keep this version…</Button>
    </section>
  );
}
