import "./graph.css";
import "./cast.css";
import "./drawing.css";

export { GraphView } from "./GraphView";
export { graphExports } from "./export";
export { showCast, showInGraph } from "./state";
