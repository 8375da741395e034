export { Database } from "./database";
export { DiskCache } from "./disk-cache";
export { isDamage, openDisposable, removeDatabase } from "./disposable";
export { pack, unpack } from "./packing";
