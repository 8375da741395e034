/** Fits a whole new sentence into a paragraph: where it may go, and the spacing, capitals and quotes that it needs. */
import { CLOSERS, openQuotes, type QuoteStyle } from "../../shared/quotes";
import { splitSentences } from "../../shared/sentences";
import { retype } from "./typography";

export interface Joint {
  /** The offset in the paragraph. */
  at: number;
  /** What finishes the text before and parts it from the sentence. */
  lead: string;
  text: string;
  trail: string;
}

export interface JoinContext {
  quotes: QuoteStyle;
  /** The text around, which shows which words are names. */
  story: string;
}

const words = (list: string) => `(?:${list.replaceAll(" ", "|")})`;
const CONJUNCTIONS = words("and but or nor so yet that when while because if until then as though although where");
const LEADS_ON = words("a an the of to with for from into at my your their our");
const UNFINISHED = new RegExp(`([,;:(—–-]|\\b${CONJUNCTIONS}|\\b${LEADS_ON})$`, "i");
const FINISHED = /[.!?…][”’"')\]]*$|[—–][”’"']$/;
/** It opens with a quotation mark, or its first one closes. */
const CARRIES_ON_SPEECH = /^[“"]|^[^“”"]*[^\s“”"][”"](?!\p{L})/u;
const NEVER_A_NAME = new RegExp(
  `^(${CONJUNCTIONS}|${LEADS_ON}|${words("he she it they we you his her its this there these those in on one no not all after before some someone something nobody nothing everyone suddenly soon now finally")})$`,
  "i",
);

/**
 * The first place at or after the caret where a sentence can begin. A sentence that is already there is never cut in
 * two, and nor is a speech, for new narration would land in the speaker's mouth.
 */
export function seam(paragraph: string, caret: number): number {
  const written = paragraph.slice(0, caret).trimEnd().length;
  if (written === 0 || paragraph.slice(caret).trim() === "") return caret;
  const next = splitSentences(paragraph).find(
    ({ end }) => end >= written && openQuotes(paragraph.slice(0, end)).length === 0,
  );
  return next ? Math.max(caret, next.end) : paragraph.length;
}

/** Whether a text stops inside a sentence. */
export const breaksOff = (text: string) =>
  /\p{L}[^\n]*$/u.test(text.slice(-200)) && !FINISHED.test(text.trimEnd().slice(-20));

/** Fits the rest of a sentence, which brings its own space, onto its beginning. */
export function finish(paragraph: string, at: number, rest: string, { quotes }: JoinContext): Joint {
  const before = paragraph.slice(0, at).trimEnd();
  const isSpaced = before.length < at && /^\s/.test(rest);
  const start = isSpaced ? at : before.length;
  return {
    at: start,
    lead: "",
    text: retype(isSpaced ? rest.trimStart() : rest, paragraph.slice(0, start), quotes),
    trail: "",
  };
}

const capitalised = (sentence: string) => sentence.replace(/(?<=^[“‘"']?)\p{Ll}/u, (letter) => letter.toUpperCase());

function uncapitalised(sentence: string, story: string): string {
  const first = /^\p{Lu}\p{Ll}*/u.exec(sentence)?.[0];
  if (!first || first === "I") return sentence;
  const appears = (pattern: string) => new RegExp(`${pattern}(?!\\p{L})`, "u").test(story);
  const isCommon = NEVER_A_NAME.test(first) || (appears(` ${first.toLowerCase()}`) && !appears(`\\p{Ll} ${first}`));
  return isCommon ? first.toLowerCase() + sentence.slice(first.length) : sentence;
}

const closing = (open: string[]) =>
  open
    .map((mark) => CLOSERS[mark])
    .reverse()
    .join("");

/** @param at A place that `seam` gave. */
export function join(paragraph: string, at: number, sentence: string, { quotes, story }: JoinContext): Joint {
  const before = paragraph.slice(0, at).trimEnd();
  const space = paragraph.slice(before.length, at);
  const open = openQuotes(before);
  const speaks = open.length > 0 && CARRIES_ON_SPEECH.test(sentence);
  const justOpened = open.length > 0 && before.endsWith(open.at(-1)!);
  const brokenOff = open.length > 0 && !speaks && /[—–]$/.test(before);
  const isFinished = before === "" || space.includes("\n") || FINISHED.test(before) || brokenOff;
  const runsOn = !isFinished && (UNFINISHED.test(before) || /,[”’"']$/.test(before) || /^\p{Ll}/u.test(sentence));

  // Narration that follows a speech left open closes it first.
  const closesFirst = !speaks && !runsOn && !justOpened;
  const close = (isFinished || runsOn || justOpened ? "" : ".") + (closesFirst ? closing(open) : "");
  const hugs = before === "" || justOpened || (runsOn && /\S[—–(-]$/.test(before));
  const lead = close ? `${close} ` : space || hugs ? "" : " ";
  const start = close ? before.length : at;

  const head = paragraph.slice(0, start) + lead;
  const body = speaks ? sentence.replace(/^[“"]/, "") : sentence;
  const text = retype(runsOn ? uncapitalised(body, story) : capitalised(body), head, quotes);
  const trail = /^\S/.test(paragraph.slice(start)) ? " " : "";
  return { at: start, lead, text: text + closing(openQuotes(head + text)), trail };
}
