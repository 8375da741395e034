import { Minimize2 } from "lucide-react";
import { type KeyboardEvent, useMemo } from "react";
import { Indexer } from "../ask";
import { BibleView } from "../bible";
import { Binder } from "../binder";
import { useCommands } from "../commands";
import { IconButton } from "../controls";
import { useCorrectionUndo } from "../corrections";
import { EndingsView } from "../endings";
import { FindBar } from "../find";
import { GraphView } from "../graph";
import { OutlineView } from "../outline";
import { Page, Pinned } from "../page";
import { useWorkspace, useWorkspaceState } from "../project";
import { useMarkKeeping } from "../threads";
import { TimelineView } from "../timeline";
import { Banners } from "./Banners";
import { roomCommands, showView } from "./commands";
import { SidePanel } from "./SidePanel";
import { StatusLine } from "./StatusLine";
import { Toolbar } from "./Toolbar";

function WriteView() {
  const workspace = useWorkspace();
  const isFocusMode = useWorkspaceState((state) => state.isFocusMode);
  const isPanelOpen = useWorkspaceState((state) => state.isPanelOpen);
  const isFinding = useWorkspaceState((state) => state.isFinding);
  return (
    <>
      <main className="write" data-pane>
        {isFinding && <FindBar />}
        <Page />
        {isFocusMode && (
          <IconButton
            icon={Minimize2}
            label="Leave focus mode"
            keys="Escape"
            className="icon leave-focus"
            onClick={() => showView(workspace, "write")}
          />
        )}
      </main>
      {!isFocusMode && <Pinned />}
      {!isFocusMode && isPanelOpen && <SidePanel />}
    </>
  );
}

/** The window, with a project open in it. */
export function Room() {
  const workspace = useWorkspace();
  const view = useWorkspaceState((state) => state.view);
  const isFocusMode = useWorkspaceState((state) => state.isFocusMode);
  const { commands, search } = useMemo(() => roomCommands(workspace), [workspace]);
  useCommands(commands);
  useMarkKeeping();
  useCorrectionUndo(view === "graph" || view === "bible" || view === "timeline");

  /** Escape always leads back to the text. */
  function onKeyDown({ key, nativeEvent }: KeyboardEvent) {
    if (key !== "Escape" || nativeEvent.isComposing || view !== "write") return;
    workspace.set({ isFinding: false });
    showView(workspace, "write");
  }

  return (
    <div className={isFocusMode ? "frame focus-mode" : "frame"} onKeyDown={onKeyDown}>
      <Toolbar commands={commands} search={search} />
      <Banners />
      <div className="panes">
        {(view === "write" || view === "outline") && <Binder />}
        {view === "write" && <WriteView />}
        {view === "graph" && <GraphView />}
        {view === "bible" && <BibleView />}
        {view === "endings" && <EndingsView />}
        {view === "outline" && <OutlineView />}
        {view === "timeline" && <TimelineView />}
      </div>
      <StatusLine />
      <Indexer />
    </div>
  );
}
