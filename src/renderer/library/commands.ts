import { group } from "../commands";
import { importProject, newProject, openFolder, openSample } from "./actions";

/** The ways into a project, which are open from inside another one too. */
export const libraryCommands = (newProjectKeys?: string) =>
  group(
    "File",
    "projects",
    ["New project…", newProject, newProjectKeys],
    ["Open a folder…", openFolder, "Mod+O"],
    ["Import a manuscript…", () => importProject()],
    ["Open the sample", openSample],
  );
