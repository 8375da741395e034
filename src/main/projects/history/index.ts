export { sourceOf } from "./archive";
export { type Label, ArchiveFolder } from "./archive-folder";
