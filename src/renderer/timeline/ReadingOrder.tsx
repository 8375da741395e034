import type { Timeline } from "../../shared/timeline";
import { citationOf, useProject } from "../project";

export interface OrderProps {
  timeline: Timeline;
  chosen: string | null;
  onChoose: (id: string) => void;
}

/** The scenes as they are read, with a line from each to its row in story order. */
export function ReadingOrder({ timeline: { scenes, order }, chosen, onChoose }: OrderProps) {
  const outline = useProject((state) => state.outline);
  const rows = new Map(order.map((id, row) => [id, row]));
  return (
    <section className="reading-order" aria-label="Reading order">
      <h2 className="label order-heading">Reading order</h2>
      <div className="reading-rows">
        <ol>
          {scenes.map(({ id }) => (
            <li key={id}>
              <button className="truncate" aria-current={id === chosen} onClick={() => onChoose(id)}>
                {citationOf(outline.get(id))}
              </button>
            </li>
          ))}
        </ol>
        <svg aria-hidden viewBox={`0 0 1 ${scenes.length}`} preserveAspectRatio="none">
          {scenes.map(({ id, isFlashback }, place) => {
            const [from, to] = [place + 0.5, rows.get(id)! + 0.5];
            const className = id === chosen ? "is-chosen" : isFlashback ? "is-flashback" : undefined;
            return <path key={id} className={className} d={`M0 ${from} C0.5 ${from} 0.5 ${to} 1 ${to}`} />;
          })}
        </svg>
      </div>
    </section>
  );
}
