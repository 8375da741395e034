export { factOf, type Goal, goalFrom, graphGoal, readGoal, readingOf, thingsOf } from "./goal";
export { Matcher } from "./matcher";
export type { Aliases } from "./likeness";
export { inferredFrom, inferredOverlap, nearness, statedOverlap, thingsIn } from "./nearness";
export { advance, follow, isMet, joined, type Progress, unstarted } from "./progress";
export { conjugated } from "./wording";
