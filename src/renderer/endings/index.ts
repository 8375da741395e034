import "./endings.css";
import "./resolutions.css";
import "./tree.css";

export { EndingsView } from "./EndingsView";
export { proposeEndings } from "./scope";
