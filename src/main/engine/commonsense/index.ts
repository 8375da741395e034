export { expand, type Inference, type Path, shortPath } from "./inference";
export { Mirror } from "./mirror";
export { Lexicon } from "./lexicon";
