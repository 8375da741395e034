/** Plain text's own conventions: _italic_ and **bold**, around whole words. */
import type { Run } from "../../../shared/prose";
import { textOfRuns } from "../../../shared/runs";
import { dealRuns, withoutMarks } from "../runs";

const SIGNS = [
  { mark: "bold", sign: "**", pattern: /(?<![\p{L}\p{N}*])\*\*(?![\s*])([^*]{1,3000})(?<!\s)\*\*(?![\p{L}\p{N}*])/u },
  { mark: "italic", sign: "_", pattern: /(?<![\p{L}\p{N}_])_(?![\s_])([^_]{1,3000})(?<!\s)_(?![\p{L}\p{N}_])/u },
] as const;

export function readEmphasis(runs: Run[]): Run[] {
  if (!runs.some(({ text }) => /[_*]/.test(text))) return runs;
  return SIGNS.reduce((read, { mark, sign, pattern }) => {
    const deal = dealRuns(read);
    return textOfRuns(read)
      .split(pattern)
      .flatMap((piece, index) => {
        if (index % 2 === 0) return deal(piece.length);
        const [, inside] = [deal(sign.length), deal(piece.length), deal(sign.length)];
        return inside.map((run) => ({ ...run, [mark]: true }));
      });
  }, runs);
}

/** Where the signs would not read back as emphasis, as inside a word, the words go without them. */
export function writeEmphasis(runs: Run[]): string {
  const signed = withoutMarks(runs, "generated", "comments").map(({ text, italic, bold }) => {
    const [open, close] = [(bold ? "**" : "") + (italic ? "_" : ""), (italic ? "_" : "") + (bold ? "**" : "")];
    const words = text.trim();
    return words ? text.replace(words, () => open + words + close) : text;
  });
  const text = signed.join("");
  return textOfRuns(readEmphasis([{ text }])) === textOfRuns(runs) ? text : textOfRuns(runs);
}
