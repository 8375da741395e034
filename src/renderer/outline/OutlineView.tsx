import { useWorkspace, useWorkspaceState } from "../project";
import { SoFar } from "../reader";
import { Summarise } from "../summaries";
import { TABS } from "./tabs";

/** The whole book at a glance: its cards, threads, clues, voices and pace. */
export function OutlineView() {
  const workspace = useWorkspace();
  const current = useWorkspaceState((state) => state.outlineTab);
  const { Content } = TABS.find(({ tab }) => tab === current)!;
  return (
    <main className="outline" data-pane>
      {current !== "cards" && current !== "clues" && <SoFar />}
      <div className="row outline-head">
        <h1 className="page-title">Outline</h1>
        <nav className="row panel-tabs" aria-label="Parts of the outline">
          {TABS.map(({ tab, label }) => (
            <button key={tab} aria-current={tab === current} onClick={() => workspace.showOutline(tab)}>
              {label}
            </button>
          ))}
        </nav>
        {current === "cards" && <Summarise />}
      </div>
      <div key={current} className="outline-tab">
        <Content />
      </div>
    </main>
  );
}
