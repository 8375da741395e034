import "./language.css";

export { languageCommands } from "./commands";
export { languagePlugins } from "./plugins";
export { showDictionary } from "./Dictionary";
export { showRepeats } from "./RepeatsReport";
export { spellerOf } from "./speller";
export { nextMisspelling, spelling } from "./spelling";
export { showThesaurus } from "./Thesaurus";
