import "./history.css";

export { showBackups, showConflict, showHistory, takeSnapshot } from "./actions";
export { useAction } from "./use-action";
export { DiffKey, WordDiff } from "./WordDiff";
