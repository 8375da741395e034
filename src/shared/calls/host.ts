import { z } from "zod";
import { call } from "../rpc";

const PathRequest = z.object({
  kind: z.enum(["file", "folder", "save"]),
  title: z.string(),
  /** For "save": the file name to offer. */
  name: z.string().optional(),
  /** Without dots. */
  extensions: z.array(z.string()).optional(),
});
export type PathRequest = z.infer<typeof PathRequest>;

const MenuItem = z.object({
  id: z.string(),
  title: z.string(),
  menu: z.enum(["File", "Edit", "Format", "Story", "View", "Help"]),
  /** Items of one group stand together, between separators. */
  group: z.string(),
  keys: z.string().optional(),
});
export type MenuItem = z.infer<typeof MenuItem>;

/** What only a desktop window can ask for. */
export const hostCalls = {
  "host.choosePath": call(PathRequest).returns<string | null>(),
  /** Shows these items in the native menus until it is cancelled, and reports the id of each that is chosen. */
  "host.menus": call(z.object({ items: z.array(MenuItem) })).returns<void, string>(),
  /** Until it is cancelled, an attempt to close the window is only reported, so that the page can save first. */
  "host.guardClose": call(z.object({})).returns<void, null>(),
  /** Answers a reported attempt. */
  "host.close": call(z.object({ allow: z.boolean() })).returns(),
};

export type HostCalls = typeof hostCalls;
