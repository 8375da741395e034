import { promisify } from "node:util";
import gracefulFs from "graceful-fs";

/** On Windows it tries again for up to a minute, since a virus scanner holds on to files that were just written. */
export const rename = promisify(gracefulFs.rename);
