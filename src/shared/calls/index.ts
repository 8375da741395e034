import { knowledgeCalls } from "./knowledge";
import { modelCalls } from "./models";
import { storyCalls } from "./story";

/** Everything that a window may ask of the main side. */
export const calls = {
  ...knowledgeCalls,
  ...modelCalls,
  ...storyCalls,
};

export type Calls = typeof calls;
