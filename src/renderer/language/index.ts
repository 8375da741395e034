import "./language.css";

export { languageCommands } from "./commands";
export { languagePlugins } from "./plugins";
export { spellerOf } from "./speller";
