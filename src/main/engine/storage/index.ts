export { Database } from "./database";
export { DiskCache } from "./disk-cache";
export { isDamage, openDisposable, removeDatabase } from "./disposable";
export { type Waiting, whileLocked } from "./lock";
export { pack, unpack } from "./packing";
