import "./history.css";

export { showBackups, showConflict, showHistory, takeSnapshot } from "./actions";
export { SecondPlaceOffer } from "./SecondPlace";
export { useAction } from "./use-action";
export { DiffKey, WordDiff } from "./WordDiff";
