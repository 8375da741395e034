import "./suggestions.css";

export { directionOf, randomSeed, writingOn } from "./direction";
export { suggesterOf } from "./offer";
export { Premise } from "./Premise";
export { Suggestions } from "./Suggestions";
export { showWhy } from "./Why";
