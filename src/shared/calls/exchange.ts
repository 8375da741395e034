/**
 * Bringing manuscripts in and sending them out. Save open scenes before any call that names a project.
 * A call that is slow reports its progress as a sentence.
 */
import { z } from "zod";
import { type Comparison, ExportChoices, type Exported, type ExportPlan, type ImportPreview } from "../exchange";
import type { Project } from "../project";
import { call } from "../rpc";
import { InProject } from "./projects";

/** A file, a Scrivener project or a folder of chapter files. */
const file = z.string().min(1, "Choose a file.");

export const exchangeCalls = {
  /** Makes nothing. */
  "exchange.preview": call(z.object({ file })).returns<ImportPreview, string>(),
  /**
   * Makes a project and opens it. `notChapters` are places in the preview's sections whose headings are only text, and
   * `asChapters` those of notes that are to be chapters.
   */
  "exchange.import": call(
    z.object({
      file,
      title: z.string().optional(),
      notChapters: z.array(z.int()).default([]),
      asChapters: z.array(z.int()).default([]),
    }),
  ).returns<Project, string>(),

  /** What an export would hold. It writes nothing. */
  "exchange.plan": call(InProject.extend({ choices: ExportChoices })).returns<ExportPlan>(),
  /** Also remembers the choices. Without `replace`, a file that is there is a problem with the code "exists". */
  "exchange.export": call(
    InProject.extend({ file, choices: ExportChoices, replace: z.boolean().default(false) }),
  ).returns<Exported, string>(),

  /** Writes a file that the window has made, on the same terms, and gives its whole path. */
  "exchange.save": call(
    InProject.extend({
      file,
      content: z.union([z.object({ text: z.string() }), z.object({ base64: z.string() })]),
      replace: z.boolean().default(false),
    }),
  ).returns<string>(),

  /** How an edited copy differs from its project. It changes nothing. */
  "exchange.compare": call(InProject.extend({ file })).returns<Comparison, string>(),
  /**
   * Takes a snapshot, then makes the changes at these places in a comparison.
   * If the project or the copy has changed since, it is a problem with the code "stale".
   */
  "exchange.take": call(InProject.extend({ file, stamp: z.string(), changes: z.array(z.int()) })).returns<
    Project,
    string
  >(),
};
