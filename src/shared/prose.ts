/** A scene's text, as the editor, the project folder and the file formats all exchange it. */
export type Prose = Block[];

/** A "break" is a pause within a scene, and has no runs. */
export interface Block {
  kind: "paragraph" | "quote" | "break";
  runs: Run[];
}

/** A stretch of text with the same marks. A "\n" in it is a line break, as in verse. */
export interface Run {
  text: string;
  italic?: true;
  bold?: true;
  /** Written by Throughline, and not rewritten since. */
  generated?: true;
  /** The ids of the comments anchored here. */
  comments?: string[];
  /** The name of whoever the writer says that these words stand for. */
  pin?: string;
}

export const BLOCK_GAP = "\n\n";

/** The text that spans count: each block's words, with a blank line between two blocks. */
export function plainText(prose: Prose): string {
  return prose.map(({ runs }) => runs.map(({ text }) => text).join("")).join(BLOCK_GAP);
}
