import { type KeyboardEvent, useMemo, useRef } from "react";
import type { GraphLink, GraphNode, StoryGraph } from "../../shared/story";
import { useSize } from "../controls";
import { fit, layOut, route } from "./layout";
import { labelOf, sortOf, wordsOf } from "./links";

/** Characters are round, places square and things diamonds. A concept is hollow. */
export function Shape({ kind, size }: { kind: GraphNode["kind"]; size: number }) {
  if (kind === "place" || kind === "thing") {
    const side = size * (kind === "place" ? 1.5 : 1.2);
    return (
      <rect
        className={`shape is-${kind}`}
        transform={kind === "thing" ? "rotate(45)" : undefined}
        x={-side / 2}
        y={-side / 2}
        width={side}
        height={side}
        rx={side / 6}
      />
    );
  }
  return <circle className={`shape is-${kind}`} r={kind === "concept" ? size / 2 : size} />;
}

export const pressable = (label: string, run: () => void) => ({
  role: "button",
  tabIndex: 0,
  "aria-label": label,
  onClick: run,
  onKeyDown: ({ key }: KeyboardEvent) => (key === "Enter" || key === " ") && run(),
});

interface DrawingProps {
  graph: StoryGraph;
  shown: GraphLink[];
  chosen: GraphLink | undefined;
  onChoose: (link: GraphLink) => void;
  onCentre: (id: string) => void;
}

export function Drawing({ graph, shown, chosen, onChoose, onCentre }: DrawingProps) {
  const drawing = useRef<SVGSVGElement>(null);
  const size = useSize(drawing);
  const layout = useMemo(() => layOut(graph), [graph]);
  const places = fit(layout, size);
  const linked = new Set([graph.centre, ...shown.flatMap(({ from, to }) => [from, to])]);
  const routed = shown.map((link) => ({ link, ...route(link, graph.links, places) }));
  const classOf = (link: GraphLink) => `edge is-${sortOf(link)}${link === chosen ? " chosen" : ""}`;

  return (
    <svg className="drawing" ref={drawing} role="group" aria-label="Graph">
      {routed.map(({ link, path, arrow }) => (
        <g key={link.id} className={classOf(link)}>
          <path d={path} />
          <path d={arrow} className="arrow" />
        </g>
      ))}
      {routed.map(({ link, label }) => {
        const width = labelOf(link).length * 6.6 + 14;
        return (
          <g
            key={link.id}
            className={classOf(link)}
            transform={`translate(${label.x} ${label.y})`}
            {...pressable(wordsOf(graph, link), () => onChoose(link))}
          >
            <rect x={-width / 2} y={-10} width={width} height={20} rx={10} />
            <text dy="0.35em">{labelOf(link)}</text>
          </g>
        );
      })}
      {graph.nodes
        .filter(({ id }) => linked.has(id))
        .map(({ id, name, kind }) => {
          const { x, y, angle } = places.get(id)!;
          const isCentre = id === graph.centre;
          const canCentre = !isCentre && kind !== "concept";
          return (
            <g
              key={id}
              className={`node is-${kind}${isCentre ? " centre" : ""}`}
              transform={`translate(${x} ${y})`}
              {...(canCentre && pressable(`Centre on ${name}`, () => onCentre(id)))}
            >
              <Shape kind={kind} size={isCentre ? 14 : 10} />
              <text y={isCentre ? -24 : angle > 0 ? 30 : -19}>{name}</text>
            </g>
          );
        })}
    </svg>
  );
}
