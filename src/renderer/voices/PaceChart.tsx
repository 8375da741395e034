import { type KeyboardEvent, type MouseEvent, useState } from "react";
import { sum } from "../../shared/lists";
import type { Evidence } from "../../shared/story";
import { attempt } from "../controls";
import { citationOf, useProject, useWorkspace } from "../project";
import { Chapters, quoted } from "../reader";

export interface Bar {
  /** Its share of the axis. */
  words: number;
  value: number;
  /** The value, as it is said. */
  caption: string;
  opening: Evidence;
}

interface ChartProps {
  title: string;
  summary: string;
  bars: Bar[];
  /** The value that fills the height, and how that is said. */
  top: { value: number; label: string };
  /** What the rest of each bar's height stands for, where it is a share of a whole. */
  rest?: string;
}

/** The part of the whole axis that parts two bars. */
const GAP = 0.002;

/** Bars along the book, each as wide as its words. It is two paths, however many there are. */
export function PaceChart({ title, summary, bars, top, rest }: ChartProps) {
  const workspace = useWorkspace();
  const outline = useProject((state) => state.outline);
  const [pointed, setPointed] = useState<number | null>(null);
  const total = sum(bars.map(({ words }) => words)) || 1;
  const starts = [0];
  for (const { words } of bars) starts.push(starts.at(-1)! + words / total);

  function pathOf(at: number, value = bars[at]!.value): string {
    const width = starts[at + 1]! - starts[at]!;
    return `M${starts[at]} 1v${-value / top.value}h${width - Math.min(GAP, width / 3)}V1z`;
  }
  const place = Math.min(pointed ?? 0, bars.length - 1);
  const current = bars[place]!;
  const caption = `${current.caption}, in ${citationOf(outline.get(current.opening.sceneId))}`;
  const open = ({ opening }: Bar) => attempt(() => workspace.reveal(opening.sceneId, opening));

  function placeUnder({ clientX, currentTarget }: MouseEvent): number {
    const { left, width } = currentTarget.getBoundingClientRect();
    return Math.max(
      0,
      starts.slice(0, -1).findLastIndex((start) => start <= (clientX - left) / width),
    );
  }

  function onKeyDown(event: KeyboardEvent) {
    const next = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: bars.length - 1 }[event.key];
    if (next === undefined && event.key !== "Enter") return;
    event.preventDefault();
    if (next === undefined) open(current);
    else if (bars[next]) setPointed(next);
  }

  return (
    <section className="stack tight" aria-label={title}>
      <div className="row spread">
        <h2 className="heading">{title}</h2>
        <p className="caption">{rest ? `${top.label} below, ${rest} above` : `Full height is ${top.label}`}</p>
      </div>
      <div
        className="pace-chart"
        role="slider"
        tabIndex={0}
        aria-label={title}
        aria-valuemin={1}
        aria-valuemax={bars.length}
        aria-valuenow={place + 1}
        aria-valuetext={caption}
        onMouseMove={(event) => setPointed(placeUnder(event))}
        onMouseLeave={() => setPointed(null)}
        onFocus={() => setPointed(place)}
        onBlur={() => setPointed(null)}
        onClick={(event) => open(bars[placeUnder(event)]!)}
        onKeyDown={onKeyDown}
      >
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden>
          {rest && <path className="pace-rest" d={bars.map((_, at) => pathOf(at, top.value)).join("")} />}
          {pointed !== null && <path className="pace-column" d={pathOf(place, top.value)} />}
          <path d={bars.map((_, at) => pathOf(at)).join("")} />
          {pointed !== null && <path className="pointed-bar" d={pathOf(place)} />}
        </svg>
      </div>
      <Chapters scenes={bars.map(({ opening, words }) => ({ id: opening.sceneId, size: words }))} />
      <p className="soft truncate pace-caption">
        {pointed === null ? summary : caption}
        {pointed !== null && <span className="quotation">{quoted(current.opening.text)}</span>}
      </p>
    </section>
  );
}
