/** A writer sums up a text. One that is too long for it is summed up in parts, and then the parts together. */
import { splitSentences } from "../../../../shared/sentences";
import type { Author, Task } from "../../writer";

const MOST = { sentences: 3, tokens: 130 };
/** What the instructions take of a request's room, in tokens. */
const INSTRUCTION_TOKENS = 120;

const MANNER =
  "Use two or three plain sentences in the present tense. Name the characters. " +
  "Say only what happens, with no comment on themes or style, and nothing from outside the text.";

export interface Summariser extends Pick<Author, "room" | "tokensIn"> {
  answer(task: Task): Promise<string>;
}

/** Runs of pieces, about equal in length, that each fit a request. */
function fitted({ room, tokensIn }: Summariser, pieces: string[]): string[] {
  const sizes = pieces.map((piece) => tokensIn(piece));
  const total = sizes.reduce((all, size) => all + size, 0);
  const most = room - INSTRUCTION_TOKENS;
  const share = total / Math.ceil(total / most);
  const parts: string[] = [];
  let used = Infinity;
  pieces.forEach((piece, place) => {
    if (used >= share || used + sizes[place]! > most) {
      parts.push("");
      used = 0;
    }
    parts[parts.length - 1] += piece;
    used += sizes[place]!;
  });
  return parts;
}

/** Its whole sentences, but for any with a name that the source lacks: a writer may think that it knows the book. */
function kept(reply: string, source: string): string {
  const text = reply
    .replace(/^[^\n.]*:\s*\n|^\W*(summary|synopsis)\W*:\W*|\*+/gi, "")
    .replace(/\s+/g, " ")
    .trim();
  const known = new Set(source.toLowerCase().match(/\p{L}+/gu));
  const isFromSource = (sentence: string) =>
    (sentence.match(/(?<=[\p{L},] )\p{Lu}\p{Ll}{2,}(?![.\p{L}]\s\p{Lu})/gu) ?? []).every((name) =>
      known.has(name.toLowerCase()),
    );
  return splitSentences(text)
    .map(({ start, end }) => text.slice(start, end))
    .slice(0, MOST.sentences)
    .filter((sentence) => /[.!?]["”’']?$/.test(sentence) && isFromSource(sentence))
    .join(" ");
}

async function summed(summariser: Summariser, before: string, text: string, after: string): Promise<string> {
  const request = `${before}\n\n${text.trim()}\n\n${after} ${MANNER}`;
  const isDone = (reply: string) =>
    splitSentences(reply).length > MOST.sentences + Number(/^[^\n.]*:\s*\n/.test(reply));
  return kept(await summariser.answer({ request, mostTokens: MOST.tokens, isDone }), request);
}

/** One synopsis from those of the parts of a scene or of a chapter, in order. Empty if the writer gave none. */
export async function joinSynopses(summariser: Summariser, synopses: string[]): Promise<string> {
  const given = synopses.filter(Boolean);
  if (given.length <= 1) return given.join("");
  const parts = fitted(
    summariser,
    given.map((synopsis) => `${synopsis}\n\n`),
  );
  const before = "Here is what happens in a stretch of a novel, part by part.";
  const joined: string[] = [];
  for (const part of parts)
    joined.push(await summed(summariser, before, part, "Sum up the whole stretch, to its end."));
  // Synopses that are too long to be put together would never come to one.
  return joined.length < given.length ? joinSynopses(summariser, joined) : joined.join(" ");
}

/**
 * Empty if the writer gave nothing that could be kept.
 * @param narrator The name of whoever says "I".
 */
export async function draftSynopsis(summariser: Summariser, text: string, narrator: string | null): Promise<string> {
  const starts = splitSentences(text).map(({ start }) => start);
  const pieces = starts.flatMap((start, place) => text.slice(start, starts[place + 1]).match(/[^]{1,1000}/gu) ?? []);
  const before = `Here is a passage from a novel.${narrator ? ` Its narrator, “I”, is ${narrator}.` : ""}`;
  const synopses: string[] = [];
  for (const part of fitted(summariser, pieces))
    synopses.push(await summed(summariser, before, part, "Sum up the passage above, to its end."));
  return joinSynopses(summariser, synopses);
}
