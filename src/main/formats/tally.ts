import { Allowance } from "./source/files";
import { LIMITS, tooLarge } from "./source/limits";

const WORDS_BETWEEN_REPORTS = 5000;

/** What all the files of one import have come to so far. */
export class Tally {
  readonly allowance = new Allowance();
  paragraphs = 0;
  comments = 0;
  /** Each file's text as the plain route of `count/` gives it. */
  readonly sources: string[] = [];
  /** The text that was left out on purpose. */
  readonly passages: { why: string; text: string }[] = [];
  private words = 0;
  private readonly things = new Map<string, number>();

  /** @param report Is told now and then how many words have been read. */
  constructor(private readonly report: (words: number) => void = () => {}) {}

  addWords(count: number): void {
    const reports = Math.floor(this.words / WORDS_BETWEEN_REPORTS);
    this.words += count;
    if (this.words > LIMITS.words) throw tooLarge("words");
    if (this.words >= (reports + 1) * WORDS_BETWEEN_REPORTS) this.report(this.words);
  }

  /** @param thing A noun whose plural adds "s". */
  leaveOut(thing: string, count = 1): void {
    if (count > 0) this.things.set(thing, (this.things.get(thing) ?? 0) + count);
  }

  /** Leaves out one thing that holds words. More may be added to the `text` of the result. */
  omit(why: string, text: string): { why: string; text: string } {
    const passage = { why, text };
    this.leaveOut(why);
    this.passages.push(passage);
    return passage;
  }

  get leftOut(): string[] {
    return [...this.things].map(([thing, count]) => `${count} ${thing}${count === 1 ? "" : "s"}`);
  }
}
