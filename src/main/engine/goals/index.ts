export { factOf, type Goal, goalFrom, readGoal, readingOf, thingsOf } from "./goal";
export { Judge } from "./judge";
export type { Aliases } from "./likeness";

export { type Concepts, expanded, inferredOverlap, nearness, statedOverlap, thingsIn } from "./nearness";
export { advance, follow, joined, type Progress, unstarted } from "./progress";
