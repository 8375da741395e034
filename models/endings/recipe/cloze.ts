import { readFileSync } from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import { parse } from "csv-parse/sync";
import type { DiscourseParser } from "../../../src/main/engine/endings";
import type { Premise } from "../../../src/main/engine/endings/ending-model";
import { at } from "../../../src/shared/lists";

/** The ranker is tuned on this many of the first stories, and measured only on the rest. */
export const TUNING_STORIES = 471;

export interface ClozeStory {
  sentences: string[];
  right: string;
  wrong: string;
}

/** Story Cloze's validation stories. */
export function clozeStories(data: string): ClozeStory[] {
  const csv = gunzipSync(readFileSync(path.join(data, "rocstories", "cloze-2016-val.csv.gz")));
  return parse(csv, { from: 2 }).map((row) => {
    const answer = Number(row[7]);
    return { sentences: row.slice(1, 5), right: at(row, 4 + answer), wrong: at(row, 7 - answer) };
  });
}

/** A few sentences as one paragraph, with the parser's tree. */
export async function premiseOf(parser: DiscourseParser, sentences: string[]): Promise<Premise> {
  const tree = await parser.parse([sentences.map((text) => ({ text, startsParagraph: false }))]);
  return { sentences, parents: tree.map(({ parent }) => parent) };
}
