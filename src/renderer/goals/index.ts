import "./goals.css";

export { GoalMark } from "./GoalRow";
export { GoalsPanel } from "./GoalsPanel";
export { Reader } from "./Reader";
export { aimedAt, isForbidden, isMet, openGoals, questionOf, readingOf, useReading } from "./reading";
export { PathLine } from "./PathLine";
