import { type KeyboardEvent, useMemo, useRef } from "react";
import type { GraphLink, GraphNode, StoryGraph } from "../../shared/story";
import { useSize } from "../controls";
import { aroundNode, placeLabels } from "./labels";
import { fit, layOut, route } from "./layout";
import { labelOf, sortOf, wordsOf } from "./links";

const LONGEST_NAME = 24;
/** In pixels: a node's radius, and a generous width and height for a letter of each kind of label. */
const SIZES = {
  centre: { radius: 14, letter: 11, height: 26 },
  node: { radius: 10, letter: 8.4, height: 20 },
  link: { letter: 6.6, height: 20 },
};

const shortened = (name: string) => (name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name);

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
  const all = graph.links.map((link) => ({ link, ...route(link, graph.links, places) }));
  const nodes = graph.nodes.map((node) => ({
    ...node,
    ...places.get(node.id)!,
    ...(node.id === graph.centre ? SIZES.centre : SIZES.node),
  }));
  // What the slider hides keeps its room, so that no label moves with it.
  const boxes = placeLabels(
    [
      ...nodes.map((node) =>
        aroundNode(node, node.angle > 0, node.radius, shortened(node.name).length * node.letter + 6, node.height),
      ),
      ...all.map(({ link, spots }) =>
        spots.map((spot) => ({
          ...spot,
          width: labelOf(link).length * SIZES.link.letter + 14,
          height: SIZES.link.height,
        })),
      ),
    ],
    nodes.map(({ x, y, radius }) => ({ x, y, width: 2 * radius, height: 2 * radius })),
    size,
  );
  const routed = all
    .map((one, index) => ({ ...one, box: boxes[nodes.length + index] }))
    .filter(({ link }) => shown.includes(link));
  const classOf = (link: GraphLink) => `edge is-${sortOf(link)}${link === chosen ? " chosen" : ""}`;

  return (
    <svg className="drawing" ref={drawing} role="group" aria-label="Graph">
      {routed.map(({ link, path, arrow }) => (
        <g key={link.id} className={classOf(link)}>
          <path d={path} />
          <path d={arrow} className="arrow" />
        </g>
      ))}
      {routed.map(({ link, spots, box }) => {
        const { x, y, width, height } = box ?? { ...spots[0]!, width: 8, height: 8 };
        return (
          <g
            key={link.id}
            className={`${classOf(link)}${box ? "" : " crowded"}`}
            transform={`translate(${x} ${y})`}
            {...pressable(wordsOf(graph, link), () => onChoose(link))}
          >
            <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={height / 2} />
            {box ? <text dy="0.35em">{labelOf(link)}</text> : <title>{labelOf(link)}</title>}
          </g>
        );
      })}
      {nodes.map(({ id, name, kind, x, y, radius }, index) => {
        const box = boxes[index];
        const isCentre = id === graph.centre;
        return (
          linked.has(id) && (
            <g
              key={id}
              className={`node is-${kind}${isCentre ? " centre" : ""}`}
              transform={`translate(${x} ${y})`}
              {...(!isCentre && kind !== "concept" && pressable(`Centre on ${name}`, () => onCentre(id)))}
            >
              <Shape kind={kind} size={radius} />
              {(!box || name.length > LONGEST_NAME) && <title>{name}</title>}
              {box && (
                <text x={box.x - x} y={box.y - y} dy="0.35em">
                  {shortened(name)}
                </text>
              )}
            </g>
          )
        );
      })}
    </svg>
  );
}
