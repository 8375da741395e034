export { binnedWith, outOfBin, revive } from "./bin";
export { childrenOf, entryOf, listsOf, mend, place, slotsOf, treesOf, unpack } from "./binder";
export { conflictsIn, keptAs, stampOf, timeOf } from "./copies";
export { hasNewcomers, type Outline, readOutline } from "./outline";
export { decodeScene, encodeScene, isSpoilt, readScene, type StoredScene, type Tally } from "./scene";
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
  SPARE,
} from "./schema";
