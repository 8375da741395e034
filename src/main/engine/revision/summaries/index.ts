export { draftSynopsis, joinSynopses, type Summariser } from "./drafting";
export { extractOf, keySentencesOf } from "./key-sentences";
