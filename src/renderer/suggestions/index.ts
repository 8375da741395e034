import "./suggestions.css";

export { randomSeed, suggesterOf } from "./offer";
export { Suggestions } from "./Suggestions";
