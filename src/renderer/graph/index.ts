import "./graph.css";
import "./drawing.css";

export { GraphView } from "./GraphView";
