export { chanceShown, SHOWN } from "./judging";
export { Sorter } from "./sorter";
export { type LastingStatement, type SheetModels, statementsAbout } from "./statements";
export { sheetOf } from "./sheet";
