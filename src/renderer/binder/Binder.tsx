import { Plus } from "lucide-react";
import { type KeyboardEvent, type MouseEvent, useEffect, useRef, useState } from "react";
import { keysOf } from "../commands";
import { showFinding, useFindings } from "../continuity";
import { attempt, Menu, MenuAt, showDialog } from "../controls";
import { type Entry, useWorkspace, useWorkspaceState, useProject } from "../project";
import { additions, binItem, menuFor, renameItem, stepItem } from "./actions";
import { BinderRow } from "./BinderRow";
import type { Direction } from "./moves";
import { type Row, rowsOf } from "./rows";
import { Targets } from "./Targets";
import { rowOf, useDragging } from "./use-dragging";

export function Binder() {
  const workspace = useWorkspace();
  const project = useProject((state) => state.project);
  const outline = useProject((state) => state.outline);
  const openId = useWorkspaceState((state) => state.openId);
  const folded = useWorkspaceState((state) => state.folded);
  const [focusedId, setFocusedId] = useState<string>();
  const { over, handlers } = useDragging(workspace);
  const tree = useRef<HTMLDivElement>(null);

  const rows = rowsOf({ project, outline }, folded);
  const { open: findings } = useFindings();
  function findingsIn(id: string) {
    if (findings.length === 0) return [];
    const ids =
      folded.includes(id) && id !== "notes" && id !== "bin" ? workspace.scenesOf(id).map((scene) => scene.id) : [id];
    return findings.filter(({ later }) => ids.includes(later.sceneId));
  }
  const tabStop = rows.find(({ id }) => id === focusedId) ?? rows.find(({ id }) => id === openId) ?? rows[0];
  const elementOf = (id?: string | null) => tree.current?.querySelector<HTMLElement>(`[data-id="${id}"]`);
  const focus = (id?: string | null) => elementOf(id)?.focus();
  useEffect(() => {
    tree.current?.querySelector(`[data-id="${openId}"]`)?.scrollIntoView({ block: "nearest" });
  }, [openId]);

  const toggle = (id: string) =>
    workspace.set({ folded: folded.includes(id) ? folded.filter((other) => other !== id) : [...folded, id] });
  const open = (id: string, focus = true) =>
    id === "notes" || id === "bin" ? toggle(id) : workspace.open(id, { focus });
  const showMenu = (id: string, x: number, y: number) =>
    void showDialog((close) => <MenuAt label="Actions" x={x} y={y} entries={menuFor(workspace, id)} onClose={close} />);

  function itemKeys(entry: Entry, next?: Row): Record<string, () => unknown> {
    const { id } = entry.item;
    const refocus = (id?: string) => setTimeout(() => focus(id));
    const move = (direction: Direction) => () => stepItem(workspace, entry, direction).then(() => refocus(id));
    const bin = () => binItem(workspace, id).then(() => refocus(next?.id));
    return {
      "Alt+Up": move("up"),
      "Alt+Down": move("down"),
      "Alt+Left": move("out"),
      "Alt+Right": move("in"),
      F2: () => renameItem(workspace, entry),
      Delete: bin,
      "Mod+Backspace": bin,
    };
  }

  function onKeyDown(event: KeyboardEvent) {
    const index = rows.findIndex(({ id }) => id === rowOf(event)?.dataset.id);
    const row = rows[index];
    if (!row) return;
    const entry = outline.get(row.id);
    const { left, bottom } = elementOf(row.id)!.getBoundingClientRect();
    const keys: Record<string, () => unknown> = {
      Down: () => focus(rows[index + 1]?.id),
      Up: () => focus(rows[index - 1]?.id),
      Home: () => focus(rows[0]?.id),
      End: () => focus(rows.at(-1)?.id),
      Left: () => (row.isExpanded ? toggle(row.id) : focus(row.parentId)),
      Right: () => (row.isExpanded === false ? toggle(row.id) : row.isExpanded && focus(rows[index + 1]?.id)),
      Enter: () => open(row.id),
      " ": () => open(row.id, false),
      "Shift+F10": () => showMenu(row.id, left + 40, bottom),
      ...(entry && itemKeys(entry, rows[index - 1])),
    };
    const run = keys[keysOf(event)];
    if (!run) return;
    event.preventDefault();
    attempt(run);
  }

  function onPointer(event: MouseEvent) {
    const id = rowOf(event)?.dataset.id;
    const action = (event.target as Element).closest<HTMLElement>("[data-action]")?.dataset.action;
    const entry = outline.get(id ?? "");
    if (!id) return;
    event.preventDefault();
    if (event.type === "contextmenu" || action === "menu") showMenu(id, event.clientX, event.clientY);
    else if (action === "fold") toggle(id);
    else if (action === "finding") attempt(() => showFinding(workspace, findingsIn(id)[0]!));
    else if (event.detail === 2 && entry) attempt(() => renameItem(workspace, entry));
    else open(id);
  }

  return (
    <nav className="sidebar binder" aria-label="Binder" data-pane>
      <div className="binder-scroll">
        <div className="binder-add">
          <Menu label="Add" icon={Plus} entries={additions(workspace)} />
        </div>
        <div
          ref={tree}
          role="tree"
          aria-label="Scenes and notes"
          onKeyDown={onKeyDown}
          onClick={onPointer}
          onContextMenu={onPointer}
          onFocus={(event) => setFocusedId(rowOf(event)?.dataset.id)}
          onBlur={() => setFocusedId(undefined)}
          {...handlers}
        >
          {rows.map((row) => (
            <BinderRow
              key={row.id}
              {...row}
              isSelected={row.id === openId}
              isTabStop={row === tabStop}
              findings={findingsIn(row.id).length}
              dropSide={over?.id === row.id ? over.side : undefined}
            />
          ))}
        </div>
      </div>
      <Targets />
    </nav>
  );
}
