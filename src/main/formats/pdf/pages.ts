import type { Run } from "../../../shared/prose";
import { Fonts } from "./fonts";
import { breakLines, type Piece, SPACE, type TextLine } from "./lines";

export interface Setting {
  /** As a multiple of the text's size. */
  scale?: number;
  centred?: boolean;
  /** The first line's indent, and the inset of both sides, in ems. */
  indent?: number;
  inset?: number;
}

const [INK, MARKED] = ["#000000", "#1f5c8c"];

/** Sets paragraphs down the pages of a document, and numbers those after the title page. */
export class Pages {
  readonly fonts = new Fonts();
  private readonly size: number;
  private readonly leading: number;
  private readonly margin: { side: number; top: number; bottom: number };
  private readonly widths = new Map<string, Map<string, number>>();
  private count = 0;
  private y = 0;

  constructor(
    private readonly pdf: PDFKit.PDFDocument,
    private readonly paper: [width: number, height: number],
  ) {
    const isLarge = paper[0] > 500;
    this.size = isLarge ? 11.5 : 10;
    this.leading = this.size * 1.5;
    this.margin = isLarge ? { side: 100, top: 84, bottom: 90 } : { side: 56, top: 56, bottom: 68 };
  }

  /** @param drop How far down the page the text starts, from 0 to 1. */
  turn(drop = 0): void {
    this.pdf.addPage({ size: this.paper, margin: 0 });
    if (this.count > 0) {
      this.y = this.paper[1] - this.margin.bottom * 0.55;
      this.draw(this.linesOf([{ text: String(this.count) }], { scale: 0.85 })[0]!, { scale: 0.85, centred: true }, 0);
    }
    this.count++;
    this.y = this.margin.top + drop * this.paper[1];
  }

  /** Leaves room for some lines, except at the top of a page. */
  skip(lines: number): void {
    if (this.y > this.margin.top) this.y += lines * this.leading;
  }

  /** Turns the page unless this many more lines fit on it. */
  keep(lines: number): void {
    if (this.y + lines * this.leading > this.paper[1] - this.margin.bottom) this.turn();
  }

  /** No page ends with a paragraph's first line, or starts with its last. */
  set(runs: Run[], setting: Setting = {}): void {
    const lines = this.linesOf(runs, setting);
    const scale = setting.scale ?? 1;
    for (const [index, line] of lines.entries()) {
      const left = lines.length - index;
      this.keep(scale * (index === 0 && left <= 3 ? left : index === 0 || left === 2 ? 2 : 1));
      this.y += this.leading * scale;
      this.draw(line, setting, index === 0 ? (setting.indent ?? 0) * this.size : 0);
    }
  }

  private measureOf({ inset = 0 }: Setting): number {
    return this.paper[0] - 2 * (this.margin.side + inset * this.size);
  }

  private linesOf(runs: Run[], setting: Setting): TextLine[] {
    const measure = (text: string, font: string) => {
      const widths = this.widths.get(font) ?? this.widths.set(font, new Map()).get(font)!;
      if (!widths.has(text)) widths.set(text, this.pdf.font(font, this.size).widthOfString(text));
      return widths.get(text)! * (setting.scale ?? 1);
    };
    return breakLines(runs, this.fonts, measure, this.measureOf(setting), (setting.indent ?? 0) * this.size);
  }

  private draw({ pieces, width, isFull }: TextLine, setting: Setting, indent: number): void {
    const measure = this.measureOf(setting);
    const spaces = pieces.filter(({ space }, index) => index > 0 && space).length;
    const slack = isFull && !setting.centred && spaces > 2 ? (measure - indent - width) / spaces : 0;
    let x = (this.paper[0] - (setting.centred ? width : measure)) / 2 + indent;

    const stretches: (Piece & { x: number })[] = [];
    for (const piece of pieces) {
      const last = stretches.at(-1);
      if (last && piece.space) x += piece.space + slack;
      if (last?.font === piece.font && last.generated === piece.generated)
        last.text += (piece.space ? " " : "") + piece.text;
      else stretches.push({ x, ...piece });
      x += piece.width;
    }
    for (const { text, font, generated, x } of stretches) {
      this.pdf.font(font, this.size * (setting.scale ?? 1));
      const wordSpacing = (SPACE - 1) * this.pdf.widthOfString(" ") + slack;
      if (generated) this.pdf.fillColor(MARKED);
      this.pdf.text(text, x, this.y, { lineBreak: false, baseline: "alphabetic", wordSpacing });
      if (generated) this.pdf.fillColor(INK);
    }
  }
}
