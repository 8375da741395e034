import "./reader.css";

export { castWith, choicesOf, goesBy, KINDS, listed, type Member, memberOf, namesOf } from "./cast";
export { CastList } from "./CastList";
export { Chapters } from "./Chapters";
export { Citation } from "./Citation";
export { quoted } from "./quoted";
export { followerOf, whyStopped } from "./follower";
export { castOf, useBookAnswer, useCast, useChosenMember, useFollowing } from "./hooks";
export { Presence } from "./Presence";
export { NothingRead, progressOf, ReaderStatus, SoFar, Stopped } from "./Status";
export { Timeline } from "./Timeline";
