import type { CSSProperties } from "react";
import type { Link } from "../../shared/endings";
import { at } from "../../shared/lists";
import { arcsOf } from "./fold";

/** In pixels: the most that one level rises, and how far apart two arrows land. */
const RISE = 68;
const LANDING = { step: 12, most: 48 };

/**
 * An arc over the columns from each link to its parent, drawn as the top half of an oval.
 * @param strong The columns whose arcs lead from the ending to the root. The first is the ending's.
 */
export function Arcs({ links, strong }: { links: Link[]; strong: number[] }) {
  const arcs = arcsOf(links.map(({ parent }) => parent));
  const levels = Math.max(1, ...arcs.map(({ level }) => level));
  const share = (columns: number) => `${(100 * columns) / links.length}%`;
  return (
    <div className="arcs" aria-hidden>
      {arcs.map(({ from, to, level, landing }) => {
        const inset = Math.min(LANDING.most, LANDING.step * landing);
        const style: CSSProperties = {
          left: `calc(${share(Math.min(from, to) + 0.5)} + ${to < from ? inset : 0}px)`,
          width: `calc(${share(Math.abs(from - to))} - ${inset}px)`,
          height: `min(${RISE * level}px, ${(100 * (level + 0.5)) / (levels + 0.5)}%)`,
        };
        const tone = from === strong[0] ? "proposed" : strong.includes(from) ? "strong" : "";
        return (
          <div key={from} className={`arc ${to < from ? "back" : "ahead"} ${tone}`} style={style}>
            <span>{at(links, from).relation}</span>
          </div>
        );
      })}
    </div>
  );
}
