import type { Block } from "../../../shared/prose";
import { textOfRuns, tidy } from "../../../shared/runs";
import { splitSentences } from "../../../shared/sentences";
import { dealRuns } from "../runs";

const CLOSERS: Record<string, string> = { "“": "”", "‘": "’", "«": "»", "„": "“", '"': '"', "'": "'" };

/** The marks that would close the quotations that are open at the end of a paragraph's text. */
function closersFor(text: string): string {
  const open: string[] = [];
  for (const { 0: mark, index } of text.matchAll(/[“”‘’«»„"']/g)) {
    const opensWord = !/[^\s([—“‘"']/.test(text[index - 1] ?? "") && /\S/.test(text[index + 1] ?? "");
    // A single mark closes only after a stop or a comma. Elsewhere it is an apostrophe.
    const mayClose = !/[’']/.test(mark) || /[.,!?…—”"-]/.test(text[index - 1] ?? "");
    const isElision = mark === "'" && !/\p{Lu}/u.test(text[index + 1] ?? "");
    if (mayClose && open.includes(mark) && !(opensWord && /\p{L}/u.test(text[index + 1]!)))
      open.length = open.lastIndexOf(mark);
    else if (CLOSERS[mark] && (opensWord || mark === "«") && !isElision) open.push(CLOSERS[mark]);
  }
  return open.reverse().join("");
}

/**
 * A paragraph up to a sentence's end, or on to that of the sentence that closes a quotation which is open there.
 * A speech that runs on into the next paragraph gets its closing mark.
 */
export function closedAt(block: Block, end: number): Block {
  const text = textOfRuns(block.runs);
  const ends = splitSentences(text).flatMap((sentence) => (sentence.end >= end ? sentence.end : []));
  const closed = ends.find((each) => !closersFor(text.slice(0, each))) ?? end;
  const runs = dealRuns(block.runs)(closed);
  const closers = /[.!?…]$/.test(text.slice(0, closed)) ? closersFor(text.slice(0, closed)) : "";
  return { ...block, runs: tidy([...runs, { text: closers }]) };
}
