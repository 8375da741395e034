export { compareCopy, type PlacedScene } from "./edited-copy";
export { adopt, previewOf, withChapters, withoutHeadings } from "./project/adopt";
export { compile } from "./project/compile";
export { type Imported, readDecoded, readManuscript } from "./read";
export { writeManuscript } from "./write";
