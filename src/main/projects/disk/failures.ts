import { messageOf, Problem } from "../../../shared/problem";
import { codeOf, LARGEST_FILE } from "./files";

const DENIED = "access was denied, so check the folder’s permissions or close the program that holds it";
const GONE = "the folder has gone, so reconnect its drive or save a copy elsewhere";

const CAUSES: Record<string, string> = {
  ENOSPC: "the disk is full, so free some space",
  EDQUOT: "the disk is full, so free some space",
  EROFS: "the disk is read-only, so copy the project elsewhere",
  EACCES: DENIED,
  EPERM: DENIED,
  EBUSY: "another program is holding the file, so close it or wait",
  ENOENT: GONE,
  ENOTDIR: GONE,
  ELOOP: "a link or a folder stands in place of one of the project’s own files, so put the real one there",
  EFBIG: `a file is larger than ${LARGEST_FILE / 2 ** 20} MB, so divide it`,
};

/** Says why the disk refused, after `what`: "Couldn’t save". A `Problem` is already explained. */
export function explain(error: unknown, what: string, code: string): Problem {
  if (error instanceof Problem) return error;
  const cause = CAUSES[codeOf(error)] ?? `the system reported “${messageOf(error)}”, so try again`;
  return new Problem(`${what}: ${cause}.`, code, { cause: error });
}

/** For `catch`: throws the error, explained. */
export const failWith =
  (what: string, code = "not-saved") =>
  (error: unknown): never => {
    throw explain(error, what, code);
  };
