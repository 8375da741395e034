import {
  BookOpen,
  CalendarRange,
  History,
  LayoutGrid,
  Library,
  Maximize2,
  PanelRight,
  PenLine,
  Share,
  Signpost,
  Waypoints,
} from "lucide-react";
import type { Command } from "../commands";
import { useFindings } from "../continuity";
import { attempt, Button, counted, IconButton } from "../controls";
import { goToLibrary } from "../navigation";
import { useWorkspace, useWorkspaceState, useProject } from "../project";
import { SearchButton } from "../shell";
import { showView } from "./commands";

const VIEWS = [
  { view: "write", label: "Write", icon: PenLine },
  { view: "graph", label: "Graph", icon: Waypoints },
  { view: "bible", label: "Bible", icon: BookOpen },
  { view: "endings", label: "Endings", icon: Signpost },
  { view: "outline", label: "Outline", icon: LayoutGrid },
  { view: "timeline", label: "Timeline", icon: CalendarRange },
] as const;

function OpenFindings() {
  const { length } = useFindings().open;
  return (
    length > 0 && (
      <span className="badge" role="img" aria-label={counted(length, "possible contradiction")}>
        {length}
      </span>
    )
  );
}

export function Toolbar({ commands, search }: { commands: Command[]; search: () => Promise<void> }) {
  const workspace = useWorkspace();
  const title = useProject((state) => state.project.title) || "Untitled story";
  const current = useWorkspaceState((state) => state.view);
  const isPanelOpen = useWorkspaceState((state) => state.isPanelOpen);
  function tool(title: string) {
    const { run, keys } = commands.find((command) => command.title === title)!;
    return { label: title.replace("…", ""), keys, onClick: () => attempt(run) };
  }
  return (
    <header className="toolbar">
      <title>{`${title} – Throughline`}</title>
      <div className="row crumbs">
        <Button kind="quiet" icon={Library} onClick={() => attempt(goToLibrary)}>
          Library
        </Button>
        <span className="faint">/</span>
        <b className="truncate">{title}</b>
      </div>
      <nav className="row" aria-label="Views">
        {VIEWS.map(({ view, label, icon }) => (
          <Button
            key={view}
            kind="quiet"
            icon={icon}
            aria-current={view === current && "page"}
            onClick={() => showView(workspace, view)}
          >
            {label}
            {view === "bible" && <OpenFindings />}
          </Button>
        ))}
      </nav>
      <div className="row tools">
        <SearchButton onClick={search} />
        <IconButton icon={History} {...tool("History…")} />
        <IconButton icon={Share} {...tool("Export…")} />
        <IconButton icon={Maximize2} {...tool("Focus mode")} />
        <IconButton icon={PanelRight} {...tool("Side panel")} aria-expanded={isPanelOpen && current === "write"} />
      </div>
    </header>
  );
}
