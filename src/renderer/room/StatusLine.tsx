import { Check, Ellipsis, TriangleAlert } from "lucide-react";
import { useLayoutEffect, useRef } from "react";
import type { Item } from "../../shared/project";
import { counted, figure, LiveText } from "../controls";
import { wordsIn } from "../editor";
import { Reader } from "../goals";
import { InstallStatus } from "../models";
import {
  type SceneDocument,
  useWorkspace,
  useWorkspaceState,
  useDocument,
  useProject,
  useSceneEntry,
} from "../project";

/** It changes twice at each save, so it follows the project without React, as the count of words does. */
function SaveStatus() {
  const { store } = useWorkspace().project;
  const hasFailed = useProject((state) => state.saveFailure !== null);
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const show = () => void ref.current?.classList.toggle("is-saving", store.getState().isSaving);
    show();
    return store.subscribe(show);
  }, [store]);
  return (
    <span ref={ref} className="row save-status">
      {hasFailed ? (
        <TriangleAlert aria-hidden />
      ) : (
        <>
          <Ellipsis aria-hidden className="while-saving" />
          <Check aria-hidden className="once-saved" />
        </>
      )}
      <LiveText store={store} text={({ isSaving }) => (hasFailed ? "Not saved" : isSaving ? "Saving" : "Saved")} />
    </span>
  );
}

function SceneCounts({ document, item }: { document: SceneDocument; item: Item }) {
  const { generatedWords, target, kind } = item;
  const describe = (words: number) =>
    `${target ? `${figure(words)} of ${counted(target, "word")}` : counted(words, "word")} in this ${kind}`;
  return (
    <>
      {generatedWords > 0 && (
        <span>
          <span data-generated>{counted(generatedWords, "word")}</span> by Throughline,{" "}
          {Math.round((100 * generatedWords) / item.words)}%
        </span>
      )}
      <LiveText store={document.store} text={({ editor }) => describe(wordsIn(editor.doc))} />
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
