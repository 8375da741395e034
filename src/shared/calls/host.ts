import { z } from "zod";
import { call } from "../rpc";
import { Settings } from "../settings";

const PathRequest = z.object({
  kind: z.enum(["file", "folder", "save"]),
  title: z.string(),
  /** For "save": the file name to offer. */
  name: z.string().optional(),
  /** Without dots. */
  extensions: z.array(z.string()).optional(),
});
export type PathRequest = z.infer<typeof PathRequest>;

export const MENUS = ["File", "Edit", "Format", "Story", "View", "Help"] as const;

const MenuItem = z.object({
  title: z.string(),
  menu: z.enum(MENUS),
  /** Items of one group stand together, between separators. */
  group: z.string(),
  keys: z.string().optional(),
});
export type MenuItem = z.infer<typeof MenuItem>;

/** What only a desktop window can ask for. */
export const hostCalls = {
  "host.choosePath": call(PathRequest).returns<string | null>(),
  /** Shows these items in the native menus until it is cancelled, and reports the title of each that is chosen. */
  "host.menus": call(z.object({ items: z.array(MenuItem) })).returns<void, string>(),
  /** Until it is cancelled, an attempt to close the window is only reported, so that the page can save first. */
  "host.guardClose": call(z.object({})).returns<void, null>(),
  "host.close": call(z.object({})).returns(),
  /** Colours the window's frame and menus. */
  "host.theme": call(Settings.pick({ theme: true })).returns(),
};

export type HostCalls = typeof hostCalls;
