import { TriangleAlert } from "lucide-react";
import { type KeyboardEvent, type MouseEvent, useState } from "react";
import { ask } from "../bridge";
import { attempt, counted } from "../controls";
import { citationOf, type Workspace, useWorkspace } from "../project";
import type { Member } from "./cast";

/** With more scenes than this, the bars have no room for their figures. */
const MOST_FIGURED = 24;
/** The bars are no wider than this part of the chart, however few the scenes. */
const WIDEST = 0.024;

async function goToFirstMention(workspace: Workspace, sceneId: string, id: string): Promise<void> {
  const mentions = await ask("book.mentions", { folder: workspace.project.folder, sceneId, soFar: true });
  const first = mentions.find((mention) => mention.id === id);
  return first ? workspace.reveal(sceneId, first) : workspace.open(sceneId);
}

interface PresenceProps {
  member: Member;
  sceneIds: string[];
  /** The count that fills the height. */
  most: number;
  /** The scenes in which something conflicts. Given these, the chart is tall and has figures. */
  flagged?: ReadonlySet<string>;
}

/** A bar for each scene that mentions someone. It is two paths, however many scenes there are. */
export function Presence({ member, sceneIds, most, flagged }: PresenceProps) {
  const workspace = useWorkspace();
  const [pointed, setPointed] = useState<number | null>(null);
  const total = sceneIds.length;
  const bars = sceneIds.flatMap((id, at) => {
    const count = member.appearances[id];
    return count
      ? [{ id, at, count, height: 0.15 + 0.85 * Math.sqrt(count / most), isFlagged: !!flagged?.has(id) }]
      : [];
  });
  const width = Math.min(total > 200 ? 1 : 0.72, total * WIDEST);
  const pathOf = (some: typeof bars) =>
    some.map(({ at, height }) => `M${at + (1 - width) / 2} 1v${-height}h${width}V1z`).join("");
  const current = bars[pointed ?? 0];
  const caption =
    current && `${citationOf(workspace.project.state.outline.get(current.id))}: ${counted(current.count, "mention")}`;
  const middleOf = (at: number) => `${(100 * (at + 0.5)) / total}%`;
  const open = () => current && attempt(() => goToFirstMention(workspace, current.id, member.id));

  function point({ clientX, currentTarget }: MouseEvent) {
    const { left, width } = currentTarget.getBoundingClientRect();
    const distances = bars.map(({ at }) => Math.abs(at + 0.5 - (total * (clientX - left)) / width));
    setPointed(distances.indexOf(Math.min(...distances)));
  }

  function onKeyDown(event: KeyboardEvent) {
    const now = pointed ?? 0;
    const next = { ArrowLeft: now - 1, ArrowRight: now + 1, Home: 0, End: bars.length - 1 }[event.key];
    if (event.key === "Enter") open();
    if (next === undefined) return;
    event.preventDefault();
    if (bars[next]) setPointed(next);
  }

  return (
    <div
      className={flagged ? "presence tall" : "presence"}
      role="slider"
      tabIndex={0}
      aria-label={`Scenes with ${member.name}`}
      aria-valuemin={1}
      aria-valuemax={total}
      aria-valuenow={(current?.at ?? 0) + 1}
      aria-valuetext={caption}
      onMouseMove={point}
      onMouseLeave={() => setPointed(null)}
      onFocus={() => setPointed(pointed ?? 0)}
      onBlur={() => setPointed(null)}
      onClick={open}
      onKeyDown={onKeyDown}
    >
      <svg viewBox={`0 0 ${total} 1`} preserveAspectRatio="none" aria-hidden>
        <path d={pathOf(bars.filter(({ isFlagged }) => !isFlagged))} />
        <path d={pathOf(bars.filter(({ isFlagged }) => isFlagged))} className="flagged-bar" />
        {pointed !== null && current && <path d={pathOf([current])} className="pointed-bar" />}
      </svg>
      {bars
        .filter(({ isFlagged }) => isFlagged || (flagged && total <= MOST_FIGURED))
        .map(({ at, count, height, isFlagged }) => (
          <span
            key={at}
            className={isFlagged ? "bar-figure row conflict" : "bar-figure"}
            style={{ left: middleOf(at), bottom: `${100 * height}%` }}
          >
            {isFlagged && <TriangleAlert aria-hidden />}
            {total <= MOST_FIGURED && count}
          </span>
        ))}
      {pointed !== null && current && (
        <span
          className="bar-caption raised"
          style={{ left: middleOf(current.at), translate: `-${middleOf(current.at)}` }}
        >
          {caption}
        </span>
      )}
    </div>
  );
}
