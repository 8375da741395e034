export { type Change, commit, folderSource, type FolderSource, ProjectPath, type Source } from "./commit";
export { explain, failWith } from "./failures";
export { codeOf, type Disk, Files, hashOf } from "./files";
export { expandHome } from "./home";
export { jsonOf, parseJson, textOf } from "./json";
export { Lock } from "./lock";
export { type FileSet, freeFolder, writeFolder } from "./new-folder";
export { batches, mapFiles } from "./pace";
