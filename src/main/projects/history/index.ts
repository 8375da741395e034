export { sourceOf } from "./archive";
export { type Label, Shelf } from "./shelf";
