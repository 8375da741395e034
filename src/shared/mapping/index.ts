export { applyEdits, type TextEdit, editsBetween, mapEdits, mapOffset } from "./edits";
export { flatOffset, fromFlat, toFlat } from "./flat";
export { Collision, isSame, merge } from "./merge";
