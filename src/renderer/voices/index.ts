import "./voices.css";

export { Pace } from "./Pace";
export { Voices } from "./Voices";
