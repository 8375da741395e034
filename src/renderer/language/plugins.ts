import type { OpenProject } from "../project";
import { spelling } from "./spelling";

/** What each scene's editor needs in order to underline mistakes. */
export const languagePlugins = (project: OpenProject) => [spelling(project)];
