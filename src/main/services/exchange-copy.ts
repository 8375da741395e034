/** An edited copy against the export that it was made from. */
import { createHash } from "node:crypto";
import path from "node:path";
import type { Comparison } from "../../shared/exchange";
import { best, distinct } from "../../shared/lists";
import { compareCopy, likeness, type PlacedScene } from "../formats";
import { recordsOf } from "./exchange-records";
import { type Progress, readImport } from "./story-file";

/** Exports with the same words may differ in emphasis or in order. So many of them are compared in full. */
const MOST_TIES = 4;

export async function compareFile(folder: string, file: string, scenes: PlacedScene[], report: Progress) {
  const { manuscript, isUntitled, ...imported } = await readImport(file, report);
  // What the editor deleted or struck out is offered as changes.
  const leftOut = imported.leftOut.filter((things) => !/tracked deletion|struck passage/.test(things));
  report("Matching scenes…");
  const copy = { ...manuscript, title: isUntitled ? "" : manuscript.title };
  const scoreOf = likeness(copy);
  const scored = (await recordsOf(folder)).map((sent) => ({ sent, score: scoreOf(sent) }));
  const highest = Math.max(0, ...scored.map(({ score }) => score));
  const tied = scored.filter(({ score }) => score > 0 && score === highest).map(({ sent }) => sent);
  const likeliest = distinct(tied, ({ format, pages, scenes }) => JSON.stringify([format === "txt", pages, scenes]));

  const format = path
    .extname(file)
    .slice(1)
    .toLowerCase()
    .replace(/^text$/, "txt");
  const compared = (likeliest.length > 0 ? likeliest.slice(0, MOST_TIES) : [undefined]).map((sent) => ({
    sent,
    edited: compareCopy(scenes, structuredClone(copy), format, sent),
  }));
  const { sent, edited } = best(compared, ({ edited }) => -edited.changes.length - edited.unoffered.length)!;
  const { changes, matched, absent, unoffered } = edited;
  const stamp = createHash("sha256")
    .update(JSON.stringify([scenes.map(({ version, holder }) => [version, holder]), changes]))
    .digest("hex");
  const since = sent ? { file: sent.file, time: sent.time } : null;
  const comparison: Comparison = { stamp, changes, matched, absent, leftOut, unoffered, since };
  return { comparison, edited };
}
