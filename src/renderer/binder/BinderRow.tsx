import { ChevronDown, ChevronRight, Ellipsis, EyeOff, StickyNote, Trash2, TriangleAlert } from "lucide-react";
import { memo, useLayoutEffect, useRef } from "react";
import { counted, figure } from "../controls";
import { besideNumber, useWorkspace } from "../project";
import type { DropSide } from "./moves";
import type { Row } from "./rows";

interface RowProps extends Row {
  isSelected: boolean;
  isTabStop: boolean;
  /** The open contradictions in it, or in what is folded away under it. */
  findings: number;
  dropSide: DropSide | undefined;
}

function Mark({ kind, level, isExpanded }: RowProps) {
  if (kind === "notes" || (kind === "note" && level > 2)) return <StickyNote aria-hidden />;
  if (kind === "bin") return <Trash2 aria-hidden />;
  if (isExpanded === undefined || (kind === "manuscript" && isExpanded)) return null;
  return (
    <span data-action="fold" className="fold">
      {isExpanded ? <ChevronDown aria-hidden /> : <ChevronRight aria-hidden />}
    </span>
  );
}

/** It follows each save without React, as `LiveText` does. */
function Count({ id, count }: Row) {
  const { counts } = useWorkspace().project;
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    function show(): void {
      const shown = count === null ? "" : figure(counts.getState().items.get(id) ?? count);
      if (ref.current && ref.current.dataset.figure !== shown) ref.current.dataset.figure = shown;
    }
    show();
    return count === null ? undefined : counts.subscribe(show);
  }, [counts, id, count]);
  return <span ref={ref} className="binder-count caption" />;
}

/** The tree handles its events, by `data-id` and `data-action`. */
export const BinderRow = memo(function BinderRow(row: RowProps) {
  const states = [row.isLeftOut && "left out", row.isDamaged && "cannot be read"];
  const unit = row.parentId ? "words" : "inside";
  return (
    <div
      role="treeitem"
      className={`binder-row row is-${row.kind}`}
      style={{
        paddingLeft: 8 + (row.indent ?? 0) * 21,
      }}
      aria-label={[row.title, ...states].filter(Boolean).join(", ")}
      aria-description={[
        row.number && `Chapter ${row.number}`,
        row.count !== null && `${row.count} ${unit}`,
        row.findings > 0 && counted(row.findings, "possible contradiction"),
      ]
        .filter(Boolean)
        .join(", ")}
      aria-level={row.level}
      aria-expanded={row.isExpanded}
      aria-selected={row.isSelected}
      tabIndex={row.isTabStop ? 0 : -1}
      draggable={row.parentId !== null}
      data-id={row.id}
      data-drop={row.dropSide}
    >
      <Mark {...row} />
      {row.number && <span className="binder-number" data-figure={row.number} />}
      <span className={row.isLeftOut ? "truncate faint" : "truncate"}>{besideNumber(row.title, row.number)}</span>
      {row.isLeftOut && <EyeOff aria-hidden className="faint" />}
      {row.isDamaged && <TriangleAlert aria-hidden className="damage" />}
      {row.findings > 0 && (
        <span data-action="finding" className="binder-finding" title={counted(row.findings, "possible contradiction")}>
          <TriangleAlert aria-hidden className="conflict" />
        </span>
      )}
      <Count {...row} />
      {row.kind !== "manuscript" && (
        <span data-action="menu" className="binder-more" title="More">
          <Ellipsis aria-hidden />
        </span>
      )}
    </div>
  );
});
