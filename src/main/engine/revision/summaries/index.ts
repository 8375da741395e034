export { draftSynopsis, joinSynopses, type Summariser } from "./drafting";
export { keySentencesOf } from "./key-sentences";
