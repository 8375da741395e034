/** What a field's instruction means, in Word's files and in RTF. */
import { shownIn } from "./symbol-fonts";

export const isContentsField = (instruction: string) => /^\s*TOC\b/.test(instruction);

export const linkIn = (instruction: string) => /^\s*HYPERLINK\s+"?([^"\s]+)/.exec(instruction)?.[1];

/** The sign that `SYMBOL 190 \f "Symbol"` stands for. */
export function symbolIn(instruction: string): string | undefined {
  const [, code, font = ""] = /^\s*SYMBOL\s+(0x[\da-f]+|\d+)(?:.*?\\f\s*"([^"]*)")?/i.exec(instruction) ?? [];
  return code && shownIn(font, String.fromCharCode(Number(code)));
}
