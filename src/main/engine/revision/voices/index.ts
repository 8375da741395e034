export { compareVoices } from "./compare";
export { paceOf } from "./pace";
export { linesIn, speakersIn } from "./speech";
