export { type Focus, FREE } from "./focus";
export { ModelProposer, type Proposer } from "./proposer";
export { loadScripts } from "./scripts";
export { DEFAULT_SEARCH, search, unmetIn } from "./search";
export { begin } from "./start";
export { type Line, type Setting, step } from "./step";
export { suggest } from "./suggestions";
