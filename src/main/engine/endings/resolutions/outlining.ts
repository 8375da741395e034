/** A large writer's resolutions: each is told as an outline, and kept as far as it is sound. */
import type { Mood } from "../../../../shared/endings";
import { at } from "../../../../shared/lists";
import { openQuotes } from "../../../../shared/quotes";
import type { Book } from "../../book";
import { isMainClause, type Sentence } from "../../reader";
import {
  type Author,
  FREE,
  isAside,
  isForbiddenBy,
  readOn,
  type Setting,
  type Storyline,
  usesAvoided,
} from "../../writer";
import { outlinesFor, SENTENCES } from "./planning";
import type { Resolver } from "./resolving";

export interface Outlining {
  setting: Setting;
  author: Author;
  book: Book;
  start: Storyline;
  recap: string;
  mood: Mood | undefined;
}

/** A writer may invent someone, or think that it knows the book. */
function hasStranger({ book, recap }: Outlining, { mentions }: Sentence): boolean {
  const isKnown = (name: string) => recap.includes(name) || book.scenes.some(({ text }) => text.includes(name));
  return mentions.some(({ form, word }) => form === "name" && !isKnown(word.text));
}

/** A writer tells an event and then comments on it: "She leaves, feeling free at last." */
async function withoutComment({ reader }: Setting, text: string): Promise<string> {
  const words = await reader.parser.parse(text);
  const lastDeed = words.findLastIndex((word) => isMainClause(word) && word.tag !== "VBG");
  const comma = words.find(({ text, index }) => text === "," && index > lastDeed && words[index + 1]?.tag === "VBG");
  return comma && openQuotes(text.slice(0, comma.start)).length === 0 ? `${text.slice(0, comma.start)}.` : text;
}

/** The story with an outline's sentences, up to the first that is unfit. Nothing, if too few are left or they contradict the book. */
async function lineOf(outlining: Outlining, outline: string[]): Promise<Storyline | undefined> {
  const { setting, start } = outlining;
  let line = start;
  for (const sentence of outline) {
    const text = await withoutComment(setting, sentence);
    const next = await readOn(setting, line, { text, startsParagraph: line === start }, FREE);
    if (await isForbiddenBy(setting, next)) return undefined;
    if (isAside(text) || usesAvoided(setting, line, next) || hasStranger(outlining, next.world.last!)) break;
    line = next;
  }
  if (line.written.length < SENTENCES.least) return undefined;
  return (await setting.guard?.(line.world, start.world.length)) ? undefined : line;
}

export function outliner(outlining: Outlining): Resolver {
  const { setting, author, recap, mood } = outlining;
  return async (orders) => {
    const outlines = await outlinesFor(author, recap, orders, { mood, random: setting.random });
    const written = [];
    for (const [index, outline] of outlines.entries()) {
      const line = await lineOf(outlining, outline);
      if (line) written.push({ order: at(orders, index), line });
    }
    return written;
  };
}
