import "./speakers.css";

export { speakerCommands } from "./commands";
export { SpeakerLabels } from "./SpeakerLabels";
