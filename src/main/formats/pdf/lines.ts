/** Breaks a paragraph into lines. PDFKit's own wrapping cannot justify or centre text that changes font. */
import type { Run } from "../../../shared/prose";
import { splitLines } from "../runs";
import type { Fonts } from "./fonts";

/** Characters in one font, with no space among them. */
export interface Piece {
  text: string;
  font: string;
  generated?: true;
  width: number;
  /** The width of the space before it, or 0. */
  space: number;
  mayStartLine: boolean;
}

export interface TextLine {
  pieces: Piece[];
  width: number;
  /** The next word did not fit, so the line may be stretched to its measure. */
  isFull: boolean;
}

export type Measure = (text: string, font: string) => number;

/** Literata’s own space is narrow for print, so it is widened by this much. */
export const SPACE = 1.2;

/** White space, or a word up to and including a dash. A very long word comes in parts. */
const TOKEN = /\s+|[^\s—–-]{0,15}[—–-]{1,4}["'”’]?|[^\s—–-]{1,15}\p{M}{0,4}/gu;

function piecesOf(runs: Run[], fonts: Fonts, measure: Measure): Piece[] {
  const pieces: Piece[] = [];
  let before = "";
  for (const run of runs) {
    for (const [token] of run.text.matchAll(TOKEN)) {
      if (/^\S/.test(token)) {
        fonts.divide(token, run).forEach(({ text, font }, index) => {
          const space = index === 0 && /^\s/.test(before) ? SPACE * measure(" ", font) : 0;
          const mayStartLine = index === 0 && /[ \t]|.[—–-]$/.test(before);
          pieces.push({ text, font, generated: run.generated, width: measure(text, font), space, mayStartLine });
        });
      }
      before = token;
    }
  }
  return pieces;
}

const widthOf = (pieces: Piece[]) =>
  pieces.reduce((sum, { width, space }, index) => sum + width + (index ? space : 0), 0);

/** @param indent Taken from the first line's measure. */
export function breakLines(runs: Run[], fonts: Fonts, measure: Measure, width: number, indent: number): TextLine[] {
  const lines: TextLine[] = [];
  for (const written of splitLines(runs)) {
    let pieces: Piece[] = [];
    for (const piece of piecesOf(written, fonts, measure)) {
      pieces.push(piece);
      if (pieces.length === 1 || widthOf(pieces) <= width - (lines.length ? 0 : indent)) continue;
      const start = pieces.findLastIndex(({ mayStartLine }) => mayStartLine);
      const rest = pieces.splice(start > 0 ? start : -1);
      lines.push({ pieces, width: widthOf(pieces), isFull: true });
      pieces = rest;
    }
    lines.push({ pieces, width: widthOf(pieces), isFull: false });
  }
  return lines;
}
