import "./history.css";

export { showBackups, showConflict, showHistory, takeSnapshot } from "./actions";
export { DiffKey, WordDiff } from "./WordDiff";
