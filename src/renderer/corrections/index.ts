import "./corrections.css";

export * from "./actions";
export { newEntry, rename } from "./dialogs";
export { entryFor, putting } from "./edits";
export { correct, undoCorrection } from "./history";
export { renameInBible } from "./renaming";
export { Telling } from "./Telling";
export { useCorrectionUndo } from "./use-undo";
