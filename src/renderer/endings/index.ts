import "./endings.css";
import "./tree.css";

export { endingProposerOf } from "./proposer";
export { EndingsView } from "./EndingsView";
