import "./corrections.css";

export * from "./actions";
export { newEntry, rename } from "./dialogs";
export { apart, entryFor, entryNamed, merged, narrates, narrating, putting, settled, split } from "./edits";
export { correct, corrected, undoCorrection } from "./history";
export { renameInBible } from "./renaming";
export { Telling } from "./Telling";
export { useCorrectionUndo } from "./use-undo";
