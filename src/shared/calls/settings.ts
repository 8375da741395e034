import { z } from "zod";
import { call } from "../rpc";
import { Settings } from "../settings";

export const settingsCalls = {
  "settings.read": call(z.object({})).returns<Settings>(),
  /** Changes only what is given. */
  "settings.update": call(z.partialRecord(Settings.keyof(), z.unknown())).returns(),
};
