import type { Span } from "./story";

const TITLES =
  "Mr|Mrs|Ms|Mx|Dr|Prof|Rev|Fr|St|Mt|Capt|Col|Gen|Lt|Sgt|Maj|Cpl|Insp|Det|Hon|Sen|Gov|Mme|Mlle|Messrs|Sr|Sra";
const SPEECH_VERBS =
  "said|says|asked|asks|cried|cries|called|calls|shouted|shouts|whispered|whispers|replied|replies|answered|answers|" +
  "exclaimed|demanded|demands|yelled|yells|muttered|mutters|murmured|snapped|snaps|repeated|added|inquired|screamed";

/** A stop and its closing marks before a space, or a line's end. A line's last mark may stand apart. */
const POSSIBLE_END = /(?:[.!?…]+|[—–](?=["”’']))(?: ?\.)*["”’'»)\]*_]*(?: +["”’'»](?= *(?:\n|$)))?(?=\s|$)|\n/gu;
const STARTS_SENTENCE = /^[\s"“‘’'«([*_—–…¿¡]*[\p{Lu}\p{Lo}\p{N}\p{Sc}\p{Extended_Pictographic}]/u;
const LEADS_ON = new RegExp(`(?:^|[^\\p{L}])(?:${TITLES}|vs|e\\.g|i\\.e|cf)\\.$`, "u");
const INITIALS = /(?:^|[^\p{L}’'])(?:\p{L}\.)*(?!I\.$)\p{Lu}\.$|\b(?:[ap]\.m|etc|Jr|Co|Inc|Ltd|Ave|Rd|Esq)\.$/u;
const COMMON_OPENER =
  /^\s*(?:["“‘]|(?:The|An?|I|He|She|It|We|They|You|His|Her|My|Our|Their|This|That|There|Then|But|And|So|No|Nobody|When|What|In|At|By|On|If)(?![\p{L}.]))/u;
const SPEECH_TAG = new RegExp(`^\\s+(?:(?:${TITLES})\\.? )?(?:\\p{Lu}[\\p{L}’'-]* ){1,3}(?:${SPEECH_VERBS})\\b`, "u");

function endsSentence(mark: string, before: string, after: string): boolean {
  if (mark === "\n") return /^[^\S\n]*\n/.test(after);
  if (!STARTS_SENTENCE.test(after)) return false;
  if (/[!?…—–]["”’'»]$/.test(mark)) return /^\s*\n/.test(after) || !SPEECH_TAG.test(after);
  if (/^(?:…|\.\.\.|\. \. \.)$/.test(mark)) return !/^\s+I\b/.test(after);
  if (mark !== ".") return true;
  if (LEADS_ON.test(before)) return /\p{Lu}\p{L}+ St\.$/u.test(before) && COMMON_OPENER.test(after);
  if (/\b(?:No|Vol|Ch|pp?|Jan|Feb|Aug|Sept?|Oct|Nov|Dec)\.$/.test(before) && /^\s+\d/.test(after)) return false;
  if (/\b[ap]\.m\.$/.test(before))
    return !/^\s+\p{L}+day\b/u.test(after) && !/(?:^|[.!?]\s+)\s*\p{L}+ [\d:.]+ ?[ap]\.m\.$/u.test(before);
  return !INITIALS.test(before) || COMMON_OPENER.test(after);
}

/** The sentences of a text, without the space around them. A speech tag belongs to its quotation. */
export function splitSentences(text: string): Span[] {
  const sentences: Span[] = [];
  let from = 0;
  function cut(to: number): void {
    const piece = text.slice(from, to);
    const start = to - piece.trimStart().length;
    if (/[\p{L}\p{N}]/u.test(piece)) sentences.push({ start, end: start + piece.trim().length });
    from = to;
  }
  for (const { 0: mark, index } of text.matchAll(POSSIBLE_END)) {
    const end = index + mark.length;
    if (endsSentence(mark, text.slice(Math.max(from, end - 40), end), text.slice(end, end + 80))) cut(end);
  }
  cut(text.length);
  return sentences;
}
