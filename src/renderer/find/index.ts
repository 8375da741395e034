import "./find.css";

export { findCommands, findInProject } from "./commands";
export { FindBar } from "./FindBar";
export { FindPanel } from "./FindPanel";
