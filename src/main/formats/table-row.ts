import type { Paragraph } from "./paragraph";
import { textOfRuns } from "../../shared/runs";

/** A longer cell is prose that a table only lays out. */
const LONGEST_CELL = 120;

/** Reads a table's row as one line, "Flour | 2 lb", where each of its cells is one short line. */
export class TableRow {
  /** Where the paragraphs of the open row and of the open cell start. */
  private start?: number;
  private cellStart = 0;
  private isLine = true;

  /** Call this before a cell's text. A cell within a cell starts a row of its own. */
  openCell(paragraphs: Paragraph[]): void {
    this.start ??= paragraphs.length;
    this.cellStart = paragraphs.length;
  }

  closeCell(paragraphs: Paragraph[]): void {
    const [only, second] = paragraphs.slice(this.cellStart, this.cellStart + 2);
    if (second || (only && (only.role || only.level || only.text.length > LONGEST_CELL))) this.isLine = false;
    // An empty cell is no blank line.
    if (only) only.gap = 0;
    this.cellStart = paragraphs.length;
  }

  close(paragraphs: Paragraph[]): void {
    const cells = paragraphs.slice(this.start ?? paragraphs.length);
    if (this.isLine && cells.length > 1) {
      const runs = cells.flatMap(({ runs }, at) => (at ? [{ text: " | " }, ...runs] : runs));
      paragraphs.splice(-cells.length, cells.length, { ...cells[0]!, runs, text: textOfRuns(runs) });
    }
    this.start = undefined;
    this.isLine = true;
  }
}
