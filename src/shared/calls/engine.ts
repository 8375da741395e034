import { endingCalls } from "./endings";
import { knowledgeCalls } from "./knowledge";
import { modelCalls } from "./models";
import { providerCalls, trialCalls } from "./providers";
import { storyCalls } from "./story";

/** The calls that an engine process answers. */
export const engineCalls = {
  ...endingCalls,
  ...knowledgeCalls,
  ...modelCalls,
  ...providerCalls,
  ...storyCalls,
  ...trialCalls,
};

export type EngineCalls = typeof engineCalls;
