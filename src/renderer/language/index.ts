import "./language.css";

export { showDictionary } from "./Dictionary";
export { showRepeats } from "./RepeatsReport";
export { nextMisspelling, spelling } from "./spelling";
export { showThesaurus } from "./Thesaurus";
