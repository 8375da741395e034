import { z } from "zod";
import { Server } from "./server";

export const TYPE_SIZES = { least: 14, usual: 18, most: 28 };

/** Where the writer was in a project. */
export const Place = z.object({
  /** What the page showed: a scene, a note, a chapter, a part or "manuscript". */
  openId: z.string(),
  sceneId: z.string().nullable(),
  caret: z.int().min(0),
  pinnedId: z.string().nullable(),
  folded: z.array(z.string()),
  isFocusMode: z.boolean().default(false),
});
export type Place = z.output<typeof Place>;

/** An id that names nothing leads to the first scene. */
export const FIRST_PLACE: Place = {
  openId: "",
  sceneId: null,
  caret: 0,
  pinnedId: null,
  folded: ["bin"],
  isFocusMode: false,
};

const Bounds = z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int(), maximized: z.boolean() });

/** What belongs to this computer and not to a project. A value that is missing or damaged falls back alone. */
export const Settings = z.object({
  theme: z.enum(["system", "light", "dark"]).catch("system"),
  typeSize: z.int().min(TYPE_SIZES.least).max(TYPE_SIZES.most).catch(TYPE_SIZES.usual),
  /** The writing model's id, or null to leave the choice to the engine. */
  writer: z.string().nullable().catch(null),
  /** Used in its place. */
  server: Server.nullable().catch(null),
  window: Bounds.nullable().catch(null),
  /** The project to open at the next start. */
  lastFolder: z.string().nullable().catch(null),
  /** By the project's id. */
  places: z.record(z.string(), Place).catch({}),
});
export type Settings = z.output<typeof Settings>;

export const DEFAULT_SETTINGS = Settings.parse({});
