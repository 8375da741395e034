export {
  compareCopy,
  likeness,
  type Place,
  type PlacedScene,
  type Revision,
  type Sent,
  SentPlace,
  SentText,
} from "./edited-copy";
export { adopt, previewOf, withChapters, withoutHeadings } from "./project/adopt";
export { compile } from "./project/compile";
export { type Imported, readDecoded, readManuscript } from "./read";
export { withoutControls } from "./runs";
export { writeManuscript } from "./write";
