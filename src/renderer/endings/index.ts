import "./endings.css";
import "./tree.css";

export { endingProposerOf, endingProposerOf as enderOf } from "./proposer";
export { EndingsView } from "./EndingsView";
