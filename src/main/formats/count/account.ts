/** Whether each word of the source is in the manuscript, or was left out for a reason. */
import type { Omission } from "../../../shared/exchange";
import { sum } from "../../../shared/lists";
import type { Manuscript } from "../../../shared/manuscript";
import { Problem } from "../../../shared/problem";
import { plainText } from "../../../shared/prose";
import { countWords } from "../../../shared/words";
import type { Tally } from "../tally";
import { UNDECODED } from "./plain";

export interface Account {
  sourceWords: number;
  leftOut: string[];
  omissions: Omission[];
}

/** The two routes may cut a word differently, so fewer missing words than this in a row are no loss. */
const SHORTEST_LOSS = 3;
const UNREAD = "passage that could not be read";

const wordsIn = (text: string): string[] =>
  text.replaceAll("\u00ad", "").match(/[\p{L}\p{N}]+(?:['’-][\p{L}\p{N}]+)*/gu) ?? [];

function textsOf({ title, author, sections, comments }: Manuscript): string[] {
  const story = sections.flatMap(({ title, synopsis = "", scenes }) => [
    title,
    synopsis,
    ...scenes.flatMap(({ title = "", synopsis = "", prose }) => [title, synopsis, plainText(prose)]),
  ]);
  return [title, author, ...story, ...comments.map(({ text }) => text)];
}

/** The words that the source has more often than the manuscript, with how many times more. */
function shortfall(source: string[], kept: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of source) counts.set(word, (counts.get(word) ?? 0) + 1);
  for (const word of kept) counts.set(word, (counts.get(word) ?? 0) - 1);
  return new Map([...counts].filter(([word, count]) => count > 0 && !word.includes(UNDECODED)));
}

/** The stretches of the source that are in no phrase of three kept words, and are mostly of words that fall short. */
function lostStretches(source: string[], kept: string[]): string[][] {
  const short = shortfall(source, kept);
  if (sum(short.values()) < SHORTEST_LOSS) return [];
  const phraseAt = (words: string[], at: number) => `${words[at]} ${words[at + 1]} ${words[at + 2]}`;
  const phrases = new Set(kept.map((_, at) => phraseAt(kept, at)));
  const stretches: string[][] = [[]];
  let foundUpTo = 0;
  for (const [at, word] of source.entries()) {
    if (phrases.has(phraseAt(source, at))) foundUpTo = at + 3;
    if (at >= foundUpTo) stretches.at(-1)!.push(word);
    else if (stretches.at(-1)!.length > 0) stretches.push([]);
  }
  return stretches.filter((words) => {
    const decoded = words.filter((word) => !word.includes(UNDECODED));
    const missed = decoded.filter((word) => short.has(word) && /\p{L}/u.test(word));
    return missed.length >= Math.max(SHORTEST_LOSS, 0.6 * decoded.length);
  });
}

function omissionOf(why: string, text: string): Omission {
  const words = text.trim().slice(0, 200).split(/\s+/);
  return { why, words: countWords(text), opening: words.slice(0, 12).join(" ") + (words.length > 12 ? "…" : "") };
}

/** Compares the two counts. It fails if little of the source's text was found. */
export function account(manuscript: Manuscript, { sources, passages, leftOut }: Tally): Account {
  const source = sources.flatMap(wordsIn);
  const kept = [...textsOf(manuscript), ...passages.map(({ text }) => text)].flatMap(wordsIn);
  if (source.length >= 20 && kept.length < source.length / 4) {
    const [some, all] = [kept, source].map(({ length }) => length.toLocaleString("en"));
    const found = `Only ${some} of about ${all} words could be read`;
    throw new Problem(`${found}, so save or compile the manuscript as .docx and import that.`, "text-not-found");
  }
  const lost = lostStretches(source, kept);
  const lostWords = sum(lost.map(({ length }) => length));
  return {
    sourceWords: source.length,
    leftOut: lostWords > 0 ? [`${lostWords.toLocaleString("en")} words that could not be read`, ...leftOut] : leftOut,
    omissions: [
      ...lost.map((words) => omissionOf(UNREAD, words.join(" ").replaceAll(UNDECODED, "?"))),
      ...passages.map(({ why, text }) => omissionOf(why, text)),
    ].filter(({ words }) => words > 0),
  };
}
