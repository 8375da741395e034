import { ChevronDown, ChevronRight } from "lucide-react";
import { useEffect, useState } from "react";
import { messageOf } from "../../shared/problem";
import { Button, figure, Menu, Notice, Segmented } from "../controls";
import { citationOf, type Workspace, useWorkspace, useProject } from "../project";
import { endingProposerOf, isShort, useProposals } from "./proposer";
import { EndingsPanel } from "./EndingsPanel";
import { Reading } from "./Reading";
import { lastSceneOf } from "./resolver";
import { ScopeSwitch } from "./scope";
import { Tree } from "./Tree";

/** A short story ends at its last scene. In a longer book, the scene to end is the one in the page. */
function sceneToEnd(workspace: Workspace): string | null {
  const { sceneId } = workspace.state;
  const isInBook = workspace.scenesOf("manuscript").some(({ id }) => id === sceneId);
  return (isShort(workspace) && isInBook ? lastSceneOf(workspace) : undefined) ?? sceneId;
}

function ScenePicker({ sceneId, onPick }: { sceneId: string; onPick: (id: string) => void }) {
  const workspace = useWorkspace();
  const outline = useProject((state) => state.outline);
  const entries = workspace
    .scenesOf("manuscript")
    .map(({ id }) => ({ label: citationOf(outline.get(id)), checked: id === sceneId, run: () => onPick(id) }));
  return (
    <Menu label="The scene to end" entries={entries}>
      <button className="row label scene-to-end">
        {citationOf(outline.get(sceneId))}
        <ChevronDown aria-hidden />
      </button>
    </Menu>
  );
}

function useEndingsOf(sceneId: string | null): void {
  const proposer = endingProposerOf(useWorkspace());
  const revision = useProject((state) => state.revision);
  useEffect(() => {
    if (sceneId) void proposer.open(sceneId);
    return () => proposer.stop();
  }, [proposer, sceneId, revision]);
}

export function SceneEndings() {
  const workspace = useWorkspace();
  const [sceneId, setSceneId] = useState(() => sceneToEnd(workspace));
  const [extent, setExtent] = useState<"main" | "all">("main");
  const [showsTree, setShowsTree] = useState(false);
  useEndingsOf(sceneId);
  const { tree, error, isWriting } = useProposals((state) => state);
  const scenes = new Set(tree?.map((sentence) => sentence.sceneId)).size;
  const isEmpty = !sceneId || tree?.length === 0;
  const hasTree = !isEmpty && tree;

  return (
    <>
      <main className="leans" data-pane>
        <header className="leans-heading">
          <div className="row spread">
            <div>
              <h1>How the scene could close</h1>
              {sceneId && <ScenePicker sceneId={sceneId} onPick={setSceneId} />}
            </div>
            <ScopeSwitch />
          </div>
        </header>
        {hasTree ? (
          <>
            <div className="row spread tree-heading">
              <Button
                kind="quiet"
                icon={showsTree ? ChevronDown : ChevronRight}
                aria-expanded={showsTree}
                onClick={() => setShowsTree(!showsTree)}
              >
                What it leans on
              </Button>
              {showsTree && (
                <Segmented
                  label="Sentences to show"
                  value={extent}
                  onChange={setExtent}
                  options={[
                    { value: "main", label: "Main sentences" },
                    { value: "all", label: `All ${figure(tree.length)}` },
                  ]}
                />
              )}
            </div>
            {showsTree && (
              <>
                <p className="faint tree-note">
                  Each arc points from a sentence to the one that it depends on
                  {scenes > 1 && `, across ${scenes} scenes`}. Pick a sentence to lean the endings on it.
                </p>
                <Tree key={`${sceneId} ${tree.length} ${extent}`} tree={tree} showsAll={extent === "all"} />
              </>
            )}
            <Reading tree={tree} />
          </>
        ) : (
          <div className="leans-empty">
            {isEmpty ? (
              <Notice>Write a few sentences first.</Notice>
            ) : isWriting ? (
              <Notice>Reading the scene…</Notice>
            ) : (
              <Notice failure={!!error} action={{ label: "Try again", run: () => endingProposerOf(workspace).more() }}>
                {error ? messageOf(error) : "The scene has not been read."}
              </Notice>
            )}
          </div>
        )}
      </main>
      {hasTree && <EndingsPanel key={sceneId} sceneId={sceneId} />}
    </>
  );
}
