export { contradictionsIn } from "./check";
export { findingsIn, setAsideIn } from "./findings";
export { type Guard, guardOf } from "./guard";
export { Narrative } from "./narrative";
export { type OpenThread, threadsIn } from "./threads";
