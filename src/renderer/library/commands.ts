import { group } from "../commands";
import { newProject, openFolder, openSample } from "./actions";

/** The ways into a project, which are open from inside another one too. */
export const libraryCommands = (newProjectKeys?: string) =>
  group(
    "File",
    "projects",
    ["New project…", newProject, newProjectKeys],
    ["Open a folder…", openFolder, "Mod+O"],
    ["Open the sample", openSample],
  );
