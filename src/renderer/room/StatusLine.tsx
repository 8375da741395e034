import { Check, Ellipsis, TriangleAlert } from "lucide-react";
import { useStore } from "zustand";
import type { Item } from "../../shared/project";
import { counted, figure } from "../controls";
import { wordsIn } from "../editor";
import { Reader } from "../goals";
import { InstallStatus } from "../models";
import { type SceneDocument, useWorkspaceState, useDocument, useProject, useSceneEntry } from "../project";

function SaveStatus() {
  const hasFailed = useProject((state) => state.saveFailure !== null);
  const isSaving = useProject((state) => state.isSaving);
  const [Icon, text] = hasFailed ? [TriangleAlert, "Not saved"] : isSaving ? [Ellipsis, "Saving"] : [Check, "Saved"];
  return (
    <span className="row save-status">
      <Icon aria-hidden />
      {text}
    </span>
  );
}

function SceneCounts({ document, item }: { document: SceneDocument; item: Item }) {
  const words = useStore(document.store, ({ editor }) => wordsIn(editor.doc));
  const { generatedWords, target, kind } = item;
  return (
    <>
      {generatedWords > 0 && (
        <span>
          <span data-generated>{counted(generatedWords, "word")}</span> by Throughline,{" "}
          {Math.round((100 * generatedWords) / item.words)}%
        </span>
      )}
      <span>{`${target ? `${figure(words)} of ${counted(target, "word")}` : counted(words, "word")} in this ${kind}`}</span>
    </>
  );
}

export function StatusLine() {
  const view = useWorkspaceState((state) => state.view);
  const item = useSceneEntry()?.item;
  const { document } = useDocument(item?.id ?? null);
  const words = useProject((state) => state.project.words);
  return (
    <footer className="status">
      <SaveStatus />
      <Reader everyScene={view === "outline"} />
      <span className="grow" />
      <InstallStatus />
      {view === "endings" && <span>A snapshot is taken before an ending goes in</span>}
      {view === "write" && item && document ? (
        <SceneCounts document={document} item={item} />
      ) : (
        <span>{counted(words, "word")}</span>
      )}
    </footer>
  );
}
