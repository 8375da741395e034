import os from "node:os";
import path from "node:path";

/** A path as a shell would read it: a leading "~" is the writer's home folder. */
export const expandHome = (given: string) =>
  /^~($|[/\\])/.test(given) ? path.join(os.homedir(), given.slice(1)) : given;
