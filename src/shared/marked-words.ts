/** Finds marked sentences again after the text has changed. It needs no reader, so it works in any language. */
import { best } from "./lists";
import { splitSentences } from "./sentences";
import type { Span } from "./story";
import type { MarkedWords, WordsInScene } from "./threads";

/** The characters that are kept on either side. */
const NEIGHBOUR = 40;
/** Fewer words than these may well be said twice, so they are known only with their neighbours. */
const DISTINCTIVE = 5;
/** Two sentences are versions of one if they have this share of their words in common. */
const ALIKE = 0.6;
/** What has taken a sentence's place is no longer than this many times it, or than this many characters. */
const REWRITTEN = { times: 3, characters: 300 };

const tokensOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const isDistinctive = ({ text }: MarkedWords) => tokensOf(text).length >= DISTINCTIVE;

/** The whole sentences that a span touches; for a caret, the one that it is in or has just left. Null if there are none. */
export function wordsAt(text: string, span: Span): MarkedWords | null {
  const from = text.slice(0, span.start).lastIndexOf("\n\n") + 1;
  const to = `${text}\n\n`.indexOf("\n\n", span.end);
  const sentences = splitSentences(text.slice(from, to)).map(({ start, end }) => ({
    start: from + start,
    end: from + end,
  }));
  const touched =
    span.start === span.end
      ? sentences.filter(({ start }, at) => at === 0 || start <= span.start).slice(-1)
      : sentences.filter(({ start, end }) => start < span.end && span.start < end);
  if (touched.length === 0) return null;
  const { start } = touched[0]!;
  const { end } = touched.at(-1)!;
  return {
    start,
    text: text.slice(start, end),
    before: text.slice(0, start).trimEnd().slice(-NEIGHBOUR),
    after: text.slice(end).trimStart().slice(0, NEIGHBOUR),
  };
}

function occurrences(text: string, wanted: string): Span[] {
  const found: Span[] = [];
  for (let start = wanted ? text.indexOf(wanted) : -1; start >= 0; start = text.indexOf(wanted, start + 1)) {
    found.push({ start, end: start + wanted.length });
  }
  return found;
}

/** How many of the words' two neighbours stand beside a span. */
function neighboursAt(text: string, { start, end }: Span, { before, after }: MarkedWords): number {
  const follows = before !== "" && text.slice(0, start).trimEnd().endsWith(before);
  const precedes = after !== "" && text.slice(end).trimStart().startsWith(after);
  return Number(follows) + Number(precedes);
}

/** Of several places, the one with most of the old neighbours, and then the nearest to the old place. */
const likeliest = (text: string, spans: Span[], words: MarkedWords) =>
  best(spans, (span) => neighboursAt(text, span, words) - Math.abs(span.start - words.start) / (text.length + 1) / 2);

function unchanged(text: string, words: MarkedWords): Span | undefined {
  const isIt = (span: Span) => isDistinctive(words) || neighboursAt(text, span, words) > 0;
  return likeliest(text, occurrences(text, words.text).filter(isIt), words);
}

/** The run of sentences that is most like the words. It may be a sentence longer, where one has been cut in two. */
function edited(text: string, words: MarkedWords): Span | undefined {
  const old = new Set(tokensOf(words.text));
  const longest = splitSentences(words.text).length + 1;
  const sentences = splitSentences(text);
  const runs = sentences.flatMap(({ start }, at) =>
    sentences.slice(at, at + longest).map(({ end }) => {
      const own = new Set(tokensOf(text.slice(start, end)));
      const shared = [...own].filter((token) => old.has(token)).length;
      return { start, end, likeness: (2 * shared) / (own.size + old.size) };
    }),
  );
  const alike = runs.filter(
    (run) => run.likeness >= ALIKE && (isDistinctive(words) || neighboursAt(text, run, words) > 0),
  );
  return best(alike, ({ likeness }) => likeness);
}

/** Whatever now stands between the old neighbours. The scene's start or end is a neighbour too. */
function rewritten(text: string, words: MarkedWords): Span | undefined {
  const { before, after } = words;
  const most = Math.max(REWRITTEN.characters, REWRITTEN.times * words.text.length);
  const starts = before ? occurrences(text, before).map(({ end }) => end) : [0];
  const gaps = starts.map((start) => ({ start, end: after ? text.indexOf(after, start) : text.length }));
  const filled = gaps.filter(({ start, end }) => end > start && end - start <= most && text.slice(start, end).trim());
  return likeliest(text, filled, words);
}

/** A short sentence that has lost both its neighbours. If those now touch, it was deleted, and this is another. */
function onlyOne(text: string, words: MarkedWords): Span | undefined {
  const isClosedUp = occurrences(text, words.before).some(({ end }) => {
    const rest = text.slice(end).trimStart();
    return words.after ? rest.startsWith(words.after) : rest === "";
  });
  const found = occurrences(text, words.text);
  return found.length === 1 && !isClosedUp ? found[0] : undefined;
}

/**
 * Where marked words are now: in their scene, as they were or edited; moved to another, word for word; or rewritten
 * in their old place. Null if they have been deleted.
 *
 * @param texts Each scene's text, by its id.
 */
export function findAgain(texts: ReadonlyMap<string, string>, { sceneId, words }: WordsInScene): WordsInScene | null {
  const own = [sceneId].filter((id) => texts.has(id));
  const others = [...texts.keys()].filter((id) => id !== sceneId);
  const searches = [
    { find: unchanged, ids: own },
    { find: edited, ids: own },
    { find: unchanged, ids: others },
    { find: rewritten, ids: own },
    { find: onlyOne, ids: own },
  ];
  for (const { find, ids } of searches) {
    for (const id of ids) {
      const text = texts.get(id)!;
      const span = find(text, words);
      const found = span && wordsAt(text, span);
      if (found) return { sceneId: id, words: found };
    }
  }
  return null;
}
