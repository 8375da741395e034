import { endingCalls } from "./endings";
import { knowledgeCalls } from "./knowledge";
import { modelCalls } from "./models";
import { storyCalls } from "./story";

/** The calls that an engine process answers. */
export const engineCalls = { ...endingCalls, ...knowledgeCalls, ...modelCalls, ...storyCalls };

export type EngineCalls = typeof engineCalls;
