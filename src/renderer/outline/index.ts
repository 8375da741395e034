import "./outline.css";

export { OutlineView } from "./OutlineView";
export { outlineCommands } from "./tabs";
