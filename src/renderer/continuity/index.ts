import "./continuity.css";

export { Bearing } from "./Bearing";
export { ContinuityPage } from "./ContinuityPage";
export { ContinuityPanel } from "./ContinuityPanel";
export { passagesOf, showFinding, stepFinding, useFindings } from "./findings";
export { Margin } from "./Margin";
