import { decodeText } from "../source/decode";
import { checkLength } from "../source/limits";
import { isSentence, reflow } from "../split";
import type { Transcript } from "../transcript";

/** "=" or "-" under the whole of a line. A shorter rule is a scene break. */
function underlineLevel(line: string, rule = ""): number | undefined {
  const sign = /^(=|-)\1+$/.exec(rule.trim())?.[1];
  const fits = rule.trim().length >= line.trim().length - 1 && /[\p{L}\p{N}]/u.test(line);
  // A rule that was not cut to a sentence's length only happens to follow it.
  const isCut = rule.trim().length <= line.trim().length + 1;
  return sign && fits && (isCut || !isSentence(line.trim())) ? (sign === "=" ? 1 : 2) : undefined;
}

/** Each line of a text, with the one after it. */
function* linesOf(text: string): Generator<[string, string]> {
  let last: string | undefined;
  for (const [, line] of text.matchAll(/^(.*)$/gm)) {
    if (last !== undefined) yield [last, line!];
    last = line!;
  }
  yield [last ?? "", ""];
}

export function readText(bytes: Buffer, transcript: Transcript): void {
  checkLength(bytes);
  const text = decodeText(bytes);
  transcript.tally.sources.push(text);
  let isRule = false;
  for (const [line, next] of linesOf(text)) {
    if (isRule) {
      isRule = false;
      continue;
    }
    if (line.includes("\f")) transcript.turnPage();
    const underlined = underlineLevel(line, next);
    const [prefix = "", hashes = "", quote] =
      (!underlined && /^(?:(#{1,6}) +(?=[\p{L}\p{N}])|(>)(?: |$))/u.exec(line)) || [];
    transcript.add(line.slice(prefix.length));
    transcript.end({ level: underlined ?? (hashes.length || undefined), role: quote ? "quote" : undefined });
    isRule = underlined !== undefined;
  }
  transcript.paragraphs = reflow(transcript.paragraphs, true);
  transcript.settled = true;
}
