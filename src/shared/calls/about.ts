import { z } from "zod";
import { call } from "../rpc";

export const NOTICE_GROUPS = ["Models", "Data", "Fonts", "Packages"] as const;

export const ThirdPartyNotice = z.object({
  group: z.enum(NOTICE_GROUPS),
  name: z.string(),
  terms: z.string(),
  text: z.string(),
});
export type ThirdPartyNotice = z.infer<typeof ThirdPartyNotice>;

export const STORES = ["models", "knowledge", "backups", "cache", "cuda"] as const;
export type DiskUse = Record<(typeof STORES)[number], { folder: string; bytes: number }>;

export const aboutCalls = {
  "app.about": call(z.object({})).returns<{ version: string; log: string; notices: ThirdPartyNotice[] }>(),
  "app.diskUse": call(z.object({})).returns<DiskUse>(),
  /** Logs something that the page threw. */
  "app.logFailure": call(z.object({ trace: z.array(z.string()) })).returns(),
};
