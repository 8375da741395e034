import { z } from "zod";

/** What to look for. It is always plain text, never a pattern. */
export const Query = z.object({
  text: z.string().min(1, "Type something to find.").max(2000, "Search for at most 2,000 characters."),
  matchCase: z.boolean().default(false),
  wholeWord: z.boolean().default(false),
});
export type Query = z.output<typeof Query>;

/** Characters that a writer means as one and the same. */
const ALIKE = ["'‘’ʼ", '"“”', " \u00a0\u202f"];
const LETTER = "[\\p{L}\\p{M}\\p{N}]";

/** A global pattern for a query, by which straight and curly quotes match each other. */
export function patternOf({ text, matchCase, wholeWord }: Query): RegExp {
  const source = [...text]
    .map((character) => {
      const alike = ALIKE.find((group) => group.includes(character));
      return alike ? `[${alike}]` : character.replace(/[\\^$.*+?()[\]{}|]/, "\\$&");
    })
    .join("");
  return new RegExp(wholeWord ? `(?<!${LETTER})${source}(?!${LETTER})` : source, matchCase ? "gu" : "giu");
}

/** A place where a query was found. `start` and `end` count the scene's plain text. */
export interface Match {
  start: number;
  end: number;
  /** The words found, and a few on either side. */
  before: string;
  text: string;
  after: string;
}

const CONTEXT = 48;

/** A stretch of a text, with whole words of its own paragraph on either side. */
export function matchAt(text: string, start: number, end: number): Match {
  const before = text.slice(Math.max(0, start - CONTEXT), start).replace(/^[^]*\n/, "");
  const after = text.slice(end, end + CONTEXT).replace(/\n[^]*$/, "");
  return {
    start,
    end,
    before: before.length < CONTEXT ? before : before.replace(/^\S*\s/, "…"),
    text: text.slice(start, end),
    after: after.length < CONTEXT ? after : after.replace(/\s\S*$/, "…"),
  };
}

export interface Found {
  /** In the binder's order: the manuscript, then the notes. The bin is not searched. */
  scenes: { id: string; title: string; version: string; count: number; matches: Match[] }[];
  /** All are counted, but only the first 2,000 are listed. */
  total: number;
}
