export { Database } from "./database";
export { DiskCache } from "./disk-cache";
