import type { GraphLink, StoryGraph } from "../../shared/story";

/** The sorts of link that can be shown or hidden. */
export const SORTS = { stated: "Stated", inferred: "Inferred", goal: "Unmet goals", doubted: "Wished or denied" };
export type Sort = keyof typeof SORTS;

export const sortOf = ({ kind, status }: GraphLink): Sort =>
  kind === "stated" && status !== "true" ? "doubted" : kind;

export const labelOf = ({ label, status, kind }: GraphLink) =>
  status === "negated" ? `not ${label}` : status === "unreal" && kind === "stated" ? `${label}?` : label;

export const nameOf = ({ nodes, entities }: StoryGraph, id: string | null) =>
  [...nodes, ...entities].find((node) => node.id === id)?.name ?? "";

/** "Nora · open · hive". */
export const wordsOf = (graph: StoryGraph, link: GraphLink) =>
  [nameOf(graph, link.from), labelOf(link), link.to !== link.from && nameOf(graph, link.to)]
    .filter(Boolean)
    .join(" · ");

/** Whether a reader believes a link after this many sentences. A goal stands until it is met. */
export const holdsAfter = ({ kind, sentence, until = Infinity }: GraphLink, read: number) =>
  kind === "goal" || (sentence < read && read <= until);
