import { aboutCalls } from "./about";
import { bookCalls } from "./book";
import { endingCalls } from "./endings";
import { exchangeCalls } from "./exchange";
import { historyCalls } from "./history";
import { knowledgeCalls } from "./knowledge";
import { languageCalls } from "./language";
import { modelCalls } from "./models";
import { projectCalls } from "./projects";
import { measuringCalls, providerCalls } from "./providers";
import { settingsCalls } from "./settings";
import { storyCalls } from "./story";

/** Everything that a window may ask of the main side. */
export const calls = {
  ...aboutCalls,
  ...bookCalls,
  ...endingCalls,
  ...exchangeCalls,
  ...historyCalls,
  ...knowledgeCalls,
  ...languageCalls,
  ...measuringCalls,
  ...modelCalls,
  ...projectCalls,
  ...providerCalls,
  ...settingsCalls,
  ...storyCalls,
};

export type Calls = typeof calls;
