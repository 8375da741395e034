import "./goals.css";

export { GoalMark } from "./GoalRow";
export { GoalsPanel } from "./GoalsPanel";
export { Reader } from "./Reader";
export { isMet, openGoals, useReading } from "./reading";
