export { contradictionsIn, findingOf, setAsideIn } from "./check";
export { type Guard, guardOf } from "./guard";
export { type OpenThread, threadsIn } from "./threads";
