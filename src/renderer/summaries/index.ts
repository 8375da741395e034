import "./summaries.css";

export { summaryCommands } from "./commands";
export { GeneratedSynopsis, SceneSynopsis } from "./GeneratedSynopsis";
export { Summarise } from "./Summarise";
