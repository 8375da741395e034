export { Comet, deedOf, headOf, type Question, QUESTIONS } from "./comet";
export { type Concepts, expanded, type Sources } from "./expansion";
export { expand, type Inference, shortPath } from "./inference";
export { dumpIn, installConceptNet } from "./install";
export { Lexicon } from "./lexicon";
export { Mirror } from "./mirror";
export type { Frame } from "./verbatlas";
