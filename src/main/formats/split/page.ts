import { isMatter } from "../../../shared/chapter-names";
import { isUnnumbered } from "../../../shared/chapters";
import type { Paragraph } from "../paragraph";
import { commonest, isAll, isCapitals, isProse, LONGEST_HEADING, wordsIn } from "./signs";

/** A file's paragraphs, with what is usual among them. */
export class Page {
  private readonly places: Map<Paragraph, number>;
  private readonly size: number;
  private readonly words: number;
  /** The short paragraphs that have no role yet. */
  readonly free: Paragraph[];

  constructor(readonly body: Paragraph[]) {
    this.places = new Map(body.map((paragraph, index) => [paragraph, index]));
    this.size = commonest(body.filter(isProse).map(({ size }) => size)) ?? 12;
    this.words = wordsIn(body);
    this.free = body.filter(({ role, text }) => !role && text.length <= LONGEST_HEADING);
  }

  after = (paragraph: Paragraph) => this.body[this.places.get(paragraph)! + 1];

  /** How it stands out from the prose, or "". The same for headings of one kind. */
  displayOf = (paragraph: Paragraph) =>
    [
      (isAll(paragraph, "bold") || paragraph.underlined) && "bold",
      (paragraph.size ?? 0) > this.size * 1.1 && `large${Math.round(paragraph.size!)}`,
      paragraph.centred && "centred",
      isCapitals(paragraph.text) && "capitals",
    ]
      .filter(Boolean)
      .join(" ");

  /** Those with some story between them and the next, as a list's items and a title page's lines have not. */
  withText(headings: Paragraph[], fewestWords: number): Paragraph[] {
    return headings.filter((heading, index) => {
      const text = this.body.slice(this.places.get(heading)! + 1, this.places.get(headings[index + 1]!));
      return text.some(isProse) && wordsIn(text.slice(0, 30)) >= fewestWords;
    });
  }

  /** A book's chapters begin near its start, or after a prologue. */
  openTheBook([first]: Paragraph[]): boolean {
    const before = this.body.slice(0, this.places.get(first!));
    const isPreamble = ({ text }: Paragraph) => isUnnumbered(text) || isMatter(text);
    return before.some(isPreamble) || wordsIn(before.filter(isProse)) <= Math.max(60, this.words / 10);
  }
}
