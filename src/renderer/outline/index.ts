import "./outline.css";

export { OutlineView } from "./OutlineView";
