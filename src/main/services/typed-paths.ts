import type { Handlers } from "../../shared/rpc";
import { expandHome } from "../projects";
import type { ServedCalls } from "./engine";

/** The engine's calls, with a leading `~` expanded in the paths that a browser has the writer type. */
export const withTypedPaths = (engine: Handlers<ServedCalls>): Handlers<ServedCalls> => ({
  ...engine,
  "knowledge.import": ({ file }, job) => engine["knowledge.import"]({ file: expandHome(file) }, job),
  "models.add": (source, job) =>
    engine["models.add"]("folder" in source ? { folder: expandHome(source.folder) } : source, job),
  "models.install": ({ ids, folder }, job) =>
    engine["models.install"]({ ids, folder: folder && expandHome(folder) }, job),
});
