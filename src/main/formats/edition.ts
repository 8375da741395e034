import type { ExportLook } from "../../shared/exchange";
import type { Manuscript, Section } from "../../shared/manuscript";
import type { Block } from "../../shared/prose";

/** All that a writer needs: the text, and how it is to look. */
export interface Edition {
  manuscript: Manuscript;
  /** For DOCX: the same book as it once was, against which to track changes. */
  earlier?: Manuscript;
  /** Its `author` is the legal name, and its `separator` is never empty. */
  look: ExportLook;
  language: string;
  /** The story's, without the notes. */
  words: number;
  cover?: Buffer;
  /** Says how far a slow format has come. */
  report: (sentence: string) => void;
  /** Reports something that the format cannot hold. */
  warn: (sentence: string) => void;
}

/** A block of text, or the line between two scenes. */
export type Line = Block | { kind: "separator"; runs: [] };

/** A section's text. One with no heading, which follows another, is parted from it as a scene would be. */
export function linesOf({ scenes, title }: Section, index: number): Line[] {
  const separator: Line = { kind: "separator", runs: [] };
  return scenes.flatMap(({ prose }, at): Line[] => (at > 0 || (index > 0 && !title) ? [separator, ...prose] : prose));
}

/** Width and height, in points. */
export const PAPERS: Record<ExportLook["paper"], [number, number]> = {
  letter: [612, 792],
  a4: [595.3, 841.9],
  a5: [419.5, 595.3],
  "6x9": [432, 648],
};
