export { type TimeError, timeErrorsIn } from "./errors";
export { type StoryTimes, storyTimesOf } from "./story-times";
export { timelineOf } from "./timeline";
export { cuesOf, readCues } from "./cues";
