import "./ask.css";

export { AskPanel } from "./AskPanel";
export { askChoice, askCommands, isQuestion } from "./commands";
export { Indexer } from "./Indexer";
