import "./timeline.css";

export { TimelineView } from "./TimelineView";
export { useTimeline } from "./use-timeline";
export { WhenAndWhere } from "./WhenAndWhere";
