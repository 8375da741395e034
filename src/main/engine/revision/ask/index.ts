export { answerFrom } from "./answer";
export { passageAt } from "./book-passages";
export { excerptsOf } from "./excerpts";
export { occasionAskedFor } from "./occasions";
export { type Question, questionIn } from "./question";
export { type Hit, Search } from "./search";
export { sheetLinesFor } from "./sheet-lines";
export { withSurroundings } from "./surroundings";
export { embedScenes } from "./vectors";
