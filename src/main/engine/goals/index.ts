export { type Answer, follow, GoalInScene } from "./follow";
export { factOf, type Goal, goalFrom, graphGoal, readGoal, readingOf, thingsOf } from "./goal";
export type { Matcher } from "./matcher";
export type { Aliases } from "./likeness";
export { inferredFrom, inferredOverlap, nearness, statedOverlap, thingsIn } from "./nearness";
export { advance, isMet, joined, type Progress, unstarted } from "./progress";
export { conjugated } from "./wording";
