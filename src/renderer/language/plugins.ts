import type { OpenProject } from "../project";
import { grammarOf } from "./grammar/underlining";
import { spellingOf } from "./spelling";

/** What each scene's editor needs in order to underline mistakes. */
export const languagePlugins = (project: OpenProject) => [spellingOf(project).plugin, grammarOf(project).plugin];
