import "./endings.css";
import "./tree.css";

export { enderOf } from "./ender";
export { EndingsView } from "./EndingsView";
