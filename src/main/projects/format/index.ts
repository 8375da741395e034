export { childrenOf, entryOf, listsOf, place, treesOf, unpack } from "./binder";
export { conflictsIn, keptAs, stampOf, timeOf } from "./copies";
export { type Outline, readOutline } from "./outline";
export { decodeScene, encodeScene, readScene, type StoredScene, type Tally } from "./scene";
export {
  type Entry,
  FORMAT,
  keepingUnknown,
  Manifest,
  MANIFEST,
  markdownFile,
  parseVersioned,
  Sidecar,
  sidecarFile,
} from "./schema";
